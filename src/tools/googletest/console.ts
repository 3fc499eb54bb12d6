import { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { CHECK, ProgramLog } from '../../read/console/program-log.js'
import { anyOf } from '../../read/console/reader.js'
import { outOf } from '../../read/console/totals.js'
import { unnamed, failedWhole, type ReadCase } from '../../read/reading.js'

const START = /^\[={10}\] Running \d+ tests? from \d+ test /
const RAN = /^\[={10}\] (\d+) tests? from \d+ test (?:suite|case)s? ran\./
/** Not anchored: it follows whatever the test printed without a newline. */
const RESULT = /\[ +(OK|FAILED|SKIPPED) +\] ([\w/]+)\.([^\s,]+)/

/** What was printed since the last result or start of a test. */
interface Pending {
  log: ProgramLog
  skipReasons: ErrorLines[]
  ran: number
}

type GtestRun = OpenRun<Pending>

export const googletest = lineRunner<Pending>({
  format: 'GoogleTest',
  signature: anyOf(START, RAN),
  opens: START,
  own: () => ({ log: new ProgramLog(), skipReasons: [], ran: 0 }),
  rules: [
    { on: /^\[ RUN {6}\] |^\[-{10}\] /, then: endHook },
    { on: RESULT, in: '', when: (run, _, text) => !!run.opening || text.endsWith(' ms)'), then: endTest },
    // `--gtest_brief` prints no first line, and nothing of a test that passes.
    {
      on: /^(?:\S+:\d+|\S+\(\d+\)): Skipped$/,
      starts: true,
      weak: true,
      then: run => run.own.skipReasons.push(run.collect()),
    },
    {
      on: new RegExp(`^(?=.*(?:Failure$|error: ))(?:${CHECK.source}).*`),
      starts: true,
      weak: true,
      then(run, [text]) {
        run.body = run.own.log
        run.body.add(text)
      },
    },
    {
      on: RAN,
      starts: true,
      then(run, [, ran]) {
        endHook(run)
        run.own.ran = Number(ran)
        run.enter('summary')
      },
    },
    { on: /^\[ {2}PASSED {2}\] (\d+) test/, in: 'summary', then: finish },
    { on: /^\[ {2}SKIPPED \] (\d+) tests?\b/, in: END, then: countSkips },
    { on: /^\[ {2}(?:FAILED {2}|SKIPPED )\] |^ ?\d+ FAILED TEST/, in: END },
  ],
})

function endTest(run: GtestRun, [, result, suite = '', name = '']: string[]): void {
  const { own } = run
  if (result === 'OK') run.add({ outcome: 'passed', name, suite })
  else if (result === 'FAILED') run.add({ outcome: 'failed', name, suite, ...own.log.error })
  else run.add({ outcome: 'skipped', name, suite, message: own.skipReasons.pop()?.error.message })
  own.log = new ProgramLog()
}

/** A check that fails outside any test is a suite's or the environment's. */
function endHook(run: GtestRun): void {
  const { own } = run
  if (own.log.hasFailedCheck) run.add(failedWhole('Set-up or tear-down', own.log.error))
  own.log = new ProgramLog()
  run.body = undefined
}

function finish(run: GtestRun, [, passed]: string[]): void {
  const { ran, skipReasons } = run.own
  const facts = { outcome: 'skipped', name: '', suite: '' } as const
  const skip = (reason?: ErrorLines): ReadCase => ({ ...facts, message: reason?.error.message })
  // When the environment's set-up skips or fails, no test runs and all are said to have passed.
  const noneRan = run.opening && run.cases.every(({ whole }) => whole)
  run.add(noneRan ? unnamed(ran, skip(skipReasons[0])) : skipReasons.map(skip))
  // Until a later line counts the skips, whatever did not pass has failed.
  run.finish(noneRan ? outOf(ran, 0, ran) : outOf(ran, ran - Number(passed)))
}

function countSkips(run: GtestRun, [, count]: string[]): void {
  const { passed = 0 } = run.totals ?? {}
  const skipped = Number(count)
  run.finish({ passed, skipped, failed: run.own.ran - passed - skipped })
}
