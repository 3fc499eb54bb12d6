// What watching adds to the command's own processes. Each script times itself, so the gate's own work is left out.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { row, table, timeNode } from './measure.js'

const ANSWER = JSON.stringify({
  choices: [{ message: { content: 'An answer of some length. '.repeat(40) }, finish_reason: 'stop' }],
  usage: { total_tokens: 900 },
})
const QUESTION = JSON.stringify({ model: 'small', messages: [{ content: 'A prompt of some length. '.repeat(160) }] })

const FILES = {
  'start.cjs': `
    const [program, ...args] = process.argv.slice(2)
    const times = Array.from({ length: 31 }, () => {
      const started = performance.now()
      require('node:child_process').execFileSync(program, args)
      return performance.now() - started
    })
    console.log('figure', times.sort((a, b) => a - b)[15])`,
  'calls.cjs': `
    const [calls, figure] = [Number(process.argv[2]), process.argv[3]]
    async function main() {
      const started = performance.now()
      for (let made = 0; made < calls; made++)
        await (await fetch(process.env.OPENAI_BASE_URL, { method: 'POST', body: ${JSON.stringify(QUESTION)} })).text()
      const time = (performance.now() - started) / calls
      gc()
      const { heapUsed, external } = process.memoryUsage()
      console.log('figure', figure === 'time' ? time : (heapUsed + external) / 2 ** 20)
    }
    main()`,
  'calls.py': `
import os, resource, sys, time, urllib.request
calls, started = int(sys.argv[1]), time.perf_counter()
for _ in range(calls):
    urllib.request.urlopen(os.environ["OPENAI_BASE_URL"], ${JSON.stringify(QUESTION)}.encode()).read()
each = (time.perf_counter() - started) * 1000 / calls
print("figure", each if sys.argv[2] == "time" else resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)`,
}

const NODE = `"${process.execPath}"`
const WORKLOADS = [
  ['Start Node', 'ms', `${NODE} start.cjs ${NODE} -e 0`],
  ['Start Python', 'ms', `${NODE} start.cjs python3 -c 0`],
  ['Start Python, with an HTTP client', 'ms', `${NODE} start.cjs python3 -c "import urllib.request"`],
  ['A call in Node', 'ms', `${NODE} --expose-gc calls.cjs 5000 time`, '5,000'],
  ['A call in Python', 'ms', 'python3 calls.py 5000 time', '5,000'],
  ["Node's heap after 100,000 calls", 'MB', `${NODE} --expose-gc calls.cjs 100000 memory`, '100,000'],
  ["Python's peak over 100,000 calls", 'MB', 'python3 calls.py 100000 memory', '100,000'],
]

export async function calls(folder) {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text)
  const provider = createServer((request, response) => request.resume().on('end', () => response.end(ANSWER)))
  await once(provider.listen(0, '127.0.0.1'), 'listening')
  const env = { OPENAI_BASE_URL: `http://127.0.0.1:${provider.address().port}/v1`, RUNNER_TEMP: folder }
  const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url))

  async function figure(mode, script, expected) {
    const { tail } = await timeNode([cli, '--watch-calls', mode, '--run', script], folder, env)
    if (!tail.includes(expected)) throw new Error(`Expected "${expected}", and got:\n${tail.slice(-1500)}`)
    return Number(/^figure (\S+)/m.exec(tail)[1])
  }

  table('Watching calls', 'Workload', 'Not watched', 'Watched', 'Added')
  for (const [name, unit, script, count] of WORKLOADS) {
    if (!RegExp(process.argv[3] ?? '', 'i').test(name)) continue
    const off = await figure('off', script, 'figure')
    const on = await figure(
      'on',
      script,
      count ? `${count} of ${count} requests answered` : 'No provider call was seen',
    )
    row(name, ...[off, on, on - off].map(value => `${value.toFixed(value < 2 ? 2 : 1)} ${unit}`))
  }
  provider.close()
}
