import { FailedChecks } from '../../read/console/failed-checks.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsBeforeLabels } from '../../read/console/totals.js'

const START = /^\[doctest\] doctest version is /
const TOTALS = /^\[doctest\] test cases: +\d+ \|.*/

export const doctest = lineRunner({
  format: 'doctest',
  signature: anyOf(START, TOTALS),
  opens: START,
  own: () => ({ checks: new FailedChecks(), test: '' }),
  rules: [
    // `--minimal` prints no first line.
    { on: /^TEST SUITE: (.*)/, starts: true, weak: true, then: (run, [, suite = '']) => (run.suite = suite) },
    {
      on: /^(?:TEST CASE: {2}| {2}(?=Scenario: ))(.*)/,
      starts: true,
      weak: true,
      then(run, [, name = '']) {
        run.own.test = name
        run.body = run.own.checks.logOf(name, run.suite)
      },
    },
    { on: /^={79}$/, then: run => Object.assign(run, { suite: '', body: undefined }) },
    { on: /^.* so marking it as not failed!?$/, then: ({ own, suite }) => own.checks.forget(own.test, suite) },
    {
      on: /^\S+ FATAL ERROR: test case CRASHED: (.*)|^(Aborting - too many failed asserts!)/,
      then(run, [text, signal, limit]) {
        run.body?.add(text)
        run.stop(`doctest ended early: ${signal ?? limit}`)
      },
    },
    {
      on: TOTALS,
      starts: true,
      then(run, [summary]) {
        const count = countsBeforeLabels(summary)
        run.finish({
          passed: count('passed'),
          failed: count('failed') - run.own.checks.terminated,
          skipped: count('skipped'),
        })
      },
    },
    { on: /^\[doctest\] (?:assertions|Status): /, in: END },
  ],
  close: ({ own }) => ({ cases: own.checks.cases }),
})
