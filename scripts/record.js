// Usage: npm run record -- [--name tool--scenario] [--reports GLOB] command…
// Runs the command where npm was called, and keeps what it printed and wrote as a recording for the tests.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'

const words = process.argv.slice(2)
const options = {}
while (/^--(?:name|reports|into)$/.test(words[0])) options[words.shift().slice(2)] = words.shift()
if (!words.length) {
  console.error('Usage: npm run record -- [--name tool--scenario] [--reports GLOB] [--into FOLDER] command…')
  process.exit(64)
}

const cwd = process.env.INIT_CWD ?? process.cwd()
const {
  reports,
  name = `${basename(words[0])}--recorded`,
  into = fileURLToPath(new URL('../__tests__/recordings/tests', import.meta.url)),
} = options
const folder = resolve(cwd, into, name)
if (existsSync(folder)) {
  console.error(`${folder} exists. Give another --name.`)
  process.exit(64)
}

const { stdout, stderr, status, signal, error } = spawnSync(words[0], words.slice(1), { cwd, maxBuffer: Infinity })
if (error) throw error

// The recording must not show this machine's folders.
const portable = bytes => Buffer.from(bytes.toString('latin1').replaceAll(cwd, '/home/ci/app'), 'latin1')
mkdirSync(folder, { recursive: true })
writeFileSync(join(folder, 'stdout.txt'), portable(stdout))
writeFileSync(join(folder, 'stderr.txt'), portable(stderr))
for (const path of reports ? globSync(reports, { cwd, dot: true }) : []) {
  mkdirSync(dirname(join(folder, 'files', path)), { recursive: true })
  writeFileSync(join(folder, 'files', path), portable(readFileSync(join(cwd, path))))
}
const facts = {
  runner: '',
  scenario: '',
  command: words.join(' '),
  ...(signal ? { signal } : { exitCode: status }),
  reports,
  expect: { verdict: '' },
}
writeFileSync(join(folder, 'case.json'), `${JSON.stringify(facts, null, 2)}\n`)
console.log(
  `Recorded in ${folder}. In its case.json, fill in the runner, the scenario and what to expect from how you set the run up.`,
)
