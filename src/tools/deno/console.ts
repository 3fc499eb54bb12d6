import { lineRunner } from '../../read/console/line-runner.js'
import { loadErrorReader } from '../../read/console/load-error.js'
import { OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels, totalsOf } from '../../read/console/totals.js'
import { placeAt, failedFile } from '../../read/reading.js'

const format = 'deno test'
const FILE = /^running (\d+) tests? from (?:\.\/)?(\S+)$/
/** `--parallel` puts the file first, and a step's parents in place of its indent. */
const RESULT =
  /^(?:\.\/(\S+) => )?( *)(\S.*) \.\.\. (ok|ignored|FAILED|cancelled|INCOMPLETE)(?: \(due to .*?\))?(?: \([\dµms]+\))?$/
const HEADING = /^(?:(.+) => (?:\.\/)?(\S+):(\d+):\d+|(?:\.\/)?(\S+) \(uncaught error\))$/
const SUMMARY = /^(?:ok|FAILED) \| \d+ passed.* \| \d+ failed.*/

/** A test with steps counts as its steps, since that is how `describe` and `it` run. */
export const deno = lineRunner({
  format,
  signature: /^(?:running \d+ tests? from |(?:ok|FAILED) \| \d+ passed)/,
  own: () => ({ planned: 0, depthByFile: new Map<string, number>() }),
  body: /^(?:error: )?(.*)/,
  countsWholes: true,
  rules: [
    { on: /^-{5,7} (?:[a-z-]+ )?output( end)? -{5,7}$/, then: (run, [, end]) => run.enter(end ? '' : 'output') },
    { on: /^ (ERRORS|FAILURES) $/, starts: true, weak: true, then: (run, [, section = '']) => run.enter(section) },
    { on: HEADING, in: 'ERRORS', weak: true, then: addFailure },
    {
      on: FILE,
      in: '',
      starts: true,
      then(run, [, tests, file = '']) {
        run.own.planned += Number(tests)
        run.suite = file
      },
    },
    { on: RESULT, in: '', when: ({ suite }) => suite !== '', then: addResult },
    { on: new RegExp(`^(?=\\./\\S+ => )${RESULT.source}`), in: '', starts: true, then: addResult },
    { on: SUMMARY, when: ({ section }) => section !== 'output', starts: true, then: finish },
  ],
})

/** Deno resolves and type-checks every test file before it runs the first. */
export const denoLoadError = loadErrorReader({
  format,
  opens: /^(?:error: )?TS\d+ \[ERROR\]: |^error: (?:Module not found "|The module's source code could not be parsed)/,
  continues: /^ /,
  message: /^(?:error: )?(.*)/,
  exitCode: 1,
})

type DenoRun = OpenRun<{ planned: number; depthByFile: Map<string, number> }>

function addResult(run: DenoRun, [, file = run.suite, indent = '', name = '', status]: string[]): void {
  const depth = indent.length + name.split(' ... ').length
  const isParent = (run.own.depthByFile.get(file) ?? 0) > depth
  run.own.depthByFile.set((run.suite = file), depth)
  const outcome = status === 'ok' ? 'passed' : status === 'ignored' ? 'skipped' : undefined
  if (outcome && !isParent) run.add({ name, suite: file, file, outcome })
}

function addFailure(run: DenoRun, [, name, place, line, uncaughtIn = '']: string[]): void {
  const file = place ?? uncaughtIn
  run.entry(({ error }) =>
    name
      ? { name, suite: file, ...placeAt(file, line), ...error, outcome: 'failed' }
      : failedFile(file, error, run.own.depthByFile.has(file)),
  )
}

function finish(run: DenoRun, [summary]: RegExpExecArray): void {
  const count = countsBeforeLabels(summary)
  const failed = totalsOf(run.cases).failed || count('failed')
  // The dot reporter names no test.
  run.finish(run.own.depthByFile.size ? { failed } : { passed: count('passed'), failed, skipped: count('ignored') })
  run.facts.deselected = count('filtered out')
  const ran = count('passed', 'failed', 'ignored')
  if (ran < run.own.planned) run.stop(`deno test ran ${ran} of ${run.own.planned} tests`)
}
