// Mocha loads this through `--require`. It only listens, and writes one record when the run ends.
import fs from 'node:fs'
import type { RunRecord } from '../../read/test-source.js'

interface Runnable {
  title: string
  file?: string
}

interface Suite extends Runnable {
  suites: Suite[]
  _onlyTests: Runnable[]
  _onlySuites: Suite[]
}

interface Runner {
  suite: Suite
  grepTotal: (suite: Suite) => number
  on: (event: string, listener: (test: Runnable) => void) => void
}

// Taken now, before a test can put its spies there.
const { closeSync, openSync, writeSync } = fs
const { MEASURED_GATE_RECORDS: records = '', MOCHA_OPTIONS: options = '' } = process.env
const isFocusMeant = process.argv.some(word => /^--(?:no-forbid-only|forbid-only=false)$/.test(word))

// The tests, and any Mocha that they start, get the environment as the user set it.
delete process.env.MEASURED_GATE_RECORDS
process.env.MOCHA_OPTIONS = options.replace(/--require=\S*listener\.cjs ?/, '')
if (!process.env.MOCHA_OPTIONS) delete process.env.MOCHA_OPTIONS
process.argv = process.argv.filter(word => !/^--require=.*listener\.cjs$/.test(word))

const markedIn = (suite: Suite): Runnable[] => [
  ...suite._onlyTests,
  ...suite._onlySuites,
  ...suite.suites.flatMap(markedIn),
]

/** A fault here must not end the run. */
const guarded =
  <Args extends unknown[]>(listener: (...args: Args) => void) =>
  (...args: Args): void => {
    try {
      listener(...args)
    } catch {
      // The gate does without the record.
    }
  }

function listen(runner: Runner): void {
  const marked = isFocusMeant ? [] : markedIn(runner.suite)
  const loaded = runner.grepTotal(runner.suite)
  const files = { pass: new Set<string>(), fail: new Set<string>() }
  let passed = 0
  runner.on('pass', () => passed++)
  for (const event of ['pass', 'fail'] as const)
    runner.on(
      event,
      guarded(({ file }) => file && files[event].add(file)),
    )
  runner.on(
    'end',
    guarded(() => {
      const leftOut = marked.length > 0 && runner.grepTotal(runner.suite) < loaded
      const focused = leftOut ? marked.map(({ file = '', title }) => ({ file, title })) : []
      const record: RunRecord = { passed, passedFiles: [...files.pass], failedFiles: [...files.fail], focused }
      const file = openSync(records, 'a')
      writeSync(file, `${JSON.stringify(record)}\n`)
      closeSync(file)
    }),
  )
}

/** Mocha calls this on its runner, once the files are loaded and before `.only` takes effect. */
export function mochaGlobalSetup(this: Runner): void {
  guarded(listen)(this)
}
