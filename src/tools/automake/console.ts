import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { ProgramLog } from '../../read/console/program-log.js'
import { anyOf } from '../../read/console/reader.js'
import { countsAfterLabels } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'

const START = /^\S*make {2}check-TESTS\b/
const SUMMARY = /^Testsuite summary for \S/
/** The TAP driver follows the script's name with a test's number and title. */
const RESULT = /^(PASS|FAIL|SKIP|XFAIL|XPASS|ERROR): (\S+)((?: \d+| -| #)(?: .*)?)?$/

type AutomakeRun = OpenRun<Map<string, ProgramLog>>

/** The heading of a log leaves out the script's extension, if it is a registered one. */
const stemOf = (script: string): string => script.replace(/\.\w+$/, '')

export const automake = lineRunner({
  format: 'automake',
  signature: anyOf(START, SUMMARY),
  opens: START,
  weakOpening: true,
  own: (): AutomakeRun['own'] => new Map(),
  body: /^(?!=+$|(?:FAIL|SKIP|XFAIL|XPASS|ERROR) \S+ \(exit status: )/,
  rules: [
    { on: RESULT, in: '', when: ({ opening }) => !!opening, then: add },
    { on: RESULT, in: '', starts: true, weak: true, then: add },
    { on: /^ {3}\S.*: \S*test-suite\.log$/, in: '', then: run => run.enter('logs') },
    {
      on: /^(?:FAIL|SKIP|XFAIL|XPASS|ERROR): (\S+)$/,
      in: 'logs',
      when: (_, before) => before === '',
      then: (run, [, script = '']) => run.own.set(stemOf(script), (run.body = new ProgramLog())),
    },
    { on: SUMMARY, starts: true, then: run => run.enter('summary') },
    { on: /^# [A-Z]+: +\d+$/, in: 'summary', then: count },
    // The serial harness.
    {
      on: /^(?:All \d+ tests|1 test) (?:passed|behaved as expected)|^\d+ of \d+ tests? (?:failed|did not behave)|^(?:All \d+ tests were|1 test was) not run/,
      in: '',
      when: (_, before) => /^=+$/.test(before),
      then: run => run.finish(),
    },
    { on: /^=+$|^\(\d+ tests? w\w+ not run\)$/, in: END },
  ],
  close: ({ own, cases }) => ({
    hints:
      own.size === 0 && cases.some(({ outcome }) => outcome !== 'passed')
        ? ['automake hides what tests printed. `make check VERBOSE=1` shows it when one fails.']
        : [],
  }),
})

function add(run: AutomakeRun, [, result, script = '', title = '']: string[]): void {
  const facts = { name: script + title, suite: '' }
  run.entry((): ReadCase => {
    const error = run.own.get(stemOf(script))?.error
    if (result === 'PASS') return { outcome: 'passed', ...facts }
    if (result === 'XFAIL') return { outcome: 'skipped', ...facts, message: 'Expected to fail' }
    if (result === 'SKIP')
      return { outcome: 'skipped', ...facts, message: /# SKIP (.*)/.exec(title)?.[1] ?? error?.message }
    if (result === 'XPASS') return { outcome: 'failed', ...facts, message: 'Unexpected pass', certain: true }
    // The log of a TAP script is not that of one test.
    if (title) return { outcome: 'failed', ...facts, message: '' }
    return { outcome: 'failed', ...facts, ...(error ?? { message: '', causeUnknown: true }) }
  })
}

function count(run: AutomakeRun, [line = '']: string[]): void {
  const countOf = countsAfterLabels((run.counts += `${line},`))
  if (line.startsWith('# ERROR'))
    run.finish({
      passed: countOf('PASS'),
      failed: countOf('FAIL', 'XPASS', 'ERROR'),
      skipped: countOf('SKIP', 'XFAIL'),
    })
}
