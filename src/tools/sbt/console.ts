import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { failedWhole, placeIn } from '../../read/reading.js'

const SUITE = /^\[info\] ([\w.]+(?:Spec|Suite|Tests?)):$/
/** sbt's own totals cover every framework. It leaves them out where ScalaTest alone ran. */
const TOTALS = /^\[(?:info|error)\] (?:Passed|Failed|Error): Total \d+, .*/
const SCALATEST_TOTALS = /^\[info\] Tests: succeeded \d+, .*/
const UNCOUNTED = /^\[error\] Error during tests:$/

const countIn = (summary: string, labels: string): number =>
  [...summary.matchAll(new RegExp(`\\b(?:${labels}) (\\d+)`, 'gi'))].reduce((sum, [, times]) => sum + Number(times), 0)

export const sbt = lineRunner({
  format: 'sbt',
  signature: anyOf(SUITE, TOTALS, SCALATEST_TOTALS, UNCOUNTED),
  body: /^\[(?:info|error)\] {3}(.*)|^ {4}at /,
  rules: [
    {
      on: SUITE,
      starts: true,
      weak: true,
      then: (run, [, suite = '']) => Object.assign(run, { suite, body: undefined }),
    },
    {
      on: /^\[info\] +(?:- )?(\S.*) (?:\*{3} (FAILED|ABORTED) \*{3}|!{3} (?:CANCELED|IGNORED) !{3})/,
      starts: true,
      then(run, [, name = '', failure]) {
        const facts = { name, suite: run.suite }
        run.entry(({ error }) => {
          const place = placeIn(error.message, / \((\S+\.scala):(\d+)\)$/)
          if (!failure) return { outcome: 'skipped', ...facts, message: error.message }
          // ScalaTest names an exception's class, unless it is a failed assertion.
          const certain = !!place.file && !/^[\w.$]+(?:Exception|Error)\b/.test(error.message)
          return {
            outcome: 'failed',
            ...facts,
            ...error,
            ...place,
            certain,
            ...(failure === 'ABORTED' && { whole: true }),
          }
        })
      },
    },
    {
      // MUnit, and JUnit's interface.
      on: /^==> X (.+?) +[\d.]+s (.*)|^\[error\] Test (\S+) failed: (.*)/,
      starts: true,
      weak: true,
      then(run, match) {
        const [, name = '', message = ''] = match.filter(Boolean)
        run.add({ outcome: 'failed', name, suite: '', message })
      },
    },
    { on: /^\[info\] +- |^\[info\] Run completed in /, then: run => run.enter('') },
    { on: /^\[info\] \*{3} RUN ABORTED \*{3}/, then: run => run.stop('ScalaTest aborted the run') },
    { on: SCALATEST_TOTALS, starts: true, then: finish },
    { on: TOTALS, starts: true, then: finish },
    // A forked JVM that died sends sbt no results.
    { on: /^\[\w+\] \w+: Total 0, /, in: END },
    { on: TOTALS, in: END, when: ({ counts }) => SCALATEST_TOTALS.test(counts), then: finish },
    { on: UNCOUNTED, starts: true, then: addUncounted },
    {
      on: /^\[error\] (?:Error during|Failed) tests:$|^\[error\] .*\bsbt\.TestsFailedException/,
      in: END,
      then: addUncounted,
    },
    { on: /^\[info\] (?:All tests passed\.|No tests were executed\.|\*{3} \d+ \w+ \w+ \*{3})$/, in: END },
  ],
})

/** sbt's totals leave out a suite that did not start and a fork that died. */
function addUncounted(run: OpenRun, [message = '']: string[]): void {
  if (!run.totals?.failed && !run.cases.some(({ outcome }) => outcome === 'failed'))
    run.add(failedWhole('sbt', { message, causeUnknown: true }))
  run.finish(run.totals)
}

function finish(run: OpenRun, [summary = '']: string[]): void {
  // sbt counts an aborted suite among its errors.
  const aborted = Math.min(run.cases.filter(({ whole }) => whole).length, countIn(summary, 'errors'))
  run.counts = summary
  run.finish({
    passed: countIn(summary, 'passed|succeeded'),
    failed: countIn(summary, 'failed|errors') - aborted,
    skipped: countIn(summary, 'skipped|ignored|canceled|pending'),
  })
}
