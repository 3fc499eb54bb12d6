import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsAfterLabels, outOf } from '../../read/console/totals.js'
import { failedWhole, type ReadCase } from '../../read/reading.js'

const START = /^\[TestNG\] Running:$/
const TOTALS = /^Total tests run: \d+, (?:Passes: \d+, )?Failures: \d+, Skips: \d+.*/
/** From `-verbose 2`. */
const RESULT = /^(PASSED|FAILED|SKIPPED|FAILED CONFIGURATION): (?:@\w+ )?(?:([\w.$]+)\.)?([\w$]+(?:\(.*)?)$/

export const testng = lineRunner({
  format: 'TestNG',
  // Its exit code is a set of bits: 1 for failures, 2 for skips, and 8 for no tests.
  exitCodes: { failure: [2, 3], empty: [2, 8, 254] },
  signature: anyOf(START, TOTALS),
  opens: START,
  skipReasonsFlag: '-verbose 2',
  rules: [
    {
      on: RESULT,
      starts: true,
      weak: true,
      then: (run, [, result, suite = '', name = '']) =>
        run.entry(({ error }) => caseOf(result, { name, suite }, error)),
    },
    { on: /^={47}$|^(?:RETRIED|SKIPPED CONFIGURATION): /, weak: true, then: run => run.enter('') },
    { on: TOTALS, starts: true, then: finish },
    {
      on: /^Configuration Failures: [1-9].*/,
      in: END,
      then(run, [message]) {
        if (!run.cases.some(({ whole }) => whole))
          run.add(failedWhole('Configuration', { message, causeUnknown: true }))
      },
    },
  ],
})

function caseOf(result = '', facts: { name: string; suite: string }, error: { message: string }): ReadCase {
  if (result === 'PASSED') return { outcome: 'passed', ...facts }
  if (result === 'SKIPPED')
    return { outcome: 'skipped', ...facts, message: error.message.replace(/^\S+SkipException: /, '') }
  return { outcome: 'failed', ...facts, ...error, ...(result !== 'FAILED' && { whole: true }) }
}

function finish(run: OpenRun, [summary = '']: string[]): void {
  const count = countsAfterLabels(summary)
  run.finish(outOf(count('Total tests run') - count('Retries'), count('Failures'), count('Skips')))
  if (count('Failures') && !run.cases.length) run.facts.hints = ['TestNG hides why tests failed. Add `-verbose 2`.']
}
