// Linux's own figure. `maxRSS` would start from the size of the benchmark that forked this process.
const { readFileSync, writeFileSync } = require('node:fs')

process.on('exit', () => {
  writeFileSync(process.env.PEAK_FILE, /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
})
