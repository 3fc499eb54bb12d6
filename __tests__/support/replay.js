// Does in the current folder what a recorded command did.
import { existsSync, readdirSync, readFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'

const recording = process.argv[2]
const read = name => readFileSync(join(recording, name))
const files = join(recording, 'files')

// Written anew, since a copy would keep its old time on some systems.
for (const entry of existsSync(files) ? readdirSync(files, { recursive: true, withFileTypes: true }) : []) {
  if (!entry.isFile()) continue
  const path = relative(files, join(entry.parentPath, entry.name))
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, read(join('files', path)))
}
const { exitCode, signal } = JSON.parse(read('case.json'))
process.stdout.write(read('stdout.txt'), () =>
  process.stderr.write(read('stderr.txt'), () => (signal ? process.kill(process.pid, signal) : process.exit(exitCode))),
)
