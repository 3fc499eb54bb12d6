import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsAfterLabels, type Totals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { splitMethodName } from './method-name.js'
import { WaitingResults } from './results.js'

const START = /^Running tests from \S/
const SUMMARY = /^Test run summary: .*/
const RESULT = /^(passed|failed|skipped) (?:\((?:canceled|try \d+)\) )*(.+) \(\d[\dhmsd ]*\)$/

/** Microsoft.Testing.Platform, under `dotnet test` or as a test project's own program. */
export const testingPlatform = lineRunner({
  format: 'dotnet test',
  exitCodes: { failure: [2], empty: [8] },
  signature: new RegExp(`${SUMMARY.source}|${START.source}.*\\(net`),
  own: () => ({ results: new WaitingResults(), heading: '', flaky: new Set<string>() }),
  body: /^(?! {2}from .*\(net)/,
  rules: [
    { on: START, starts: true, then: run => run.enter('') },
    {
      on: RESULT,
      in: '',
      starts: true,
      then: (run, [, outcome, title = '']) => (run.body = run.own.results.add(outcome as keyof Totals, title)),
    },
    { on: SUMMARY, starts: true, then: summarise },
    // The retry extension sums up all attempts at the end, in place of their own summaries.
    { on: /^Retry: attempt \d+\/\d+ failed\b.*retrying/, in: END, then: retry },
    { on: /^Retry summary: .*/, alsoAtEnd: true, then: summarise },
    { on: /^Flaky tests:$/, in: END },
    { on: /^ {2}(.+) \(failed -> .*passed\)$/, in: END, then: ({ own }, [, title = '']) => own.flaky.add(title) },
    { on: /^ {2}duration: /, in: 'summary', then: finish },
    { on: /^ {2}\w+: \d.*/, in: 'summary', then: (run, [count]) => (run.counts += `${count},`) },
    {
      on: /^(?:\S| {2}(?:Standard output|Error output)$| {2}\w.* file artifacts produced:)/,
      when: ({ body }) => !!body,
      then: run => run.enter(''),
    },
    {
      on: /^ {4}- (.+\.trx)$/,
      when: ({ body }) => !body,
      then: ({ facts }, [, path = '']) => (facts.reportPaths ??= []).push(path),
    },
  ],
  close({ own, totals }) {
    const flakes = [...own.flaky].map((title): ReadCase => ({
      outcome: 'passed',
      ...splitMethodName(title),
      flaky: true,
    }))
    const rest = totals && ({ ...totals, passed: (totals.passed ?? 0) - flakes.length } as Required<Totals>)
    return { cases: flakes.concat(own.results.take(rest)) }
  },
})

function summarise(run: OpenRun<{ heading: string }>, [heading = '']: string[]): void {
  run.enter('summary')
  run.counts = ''
  run.own.heading = heading
}

function retry(run: OpenRun<unknown>): void {
  run.totals = undefined
  run.enter('')
}

function finish(run: OpenRun<{ heading: string }>): void {
  const { heading } = run.own
  const count = countsAfterLabels(run.counts)
  run.finish({ passed: count('succeeded'), failed: count('failed'), skipped: count('skipped') })
  // `error` counts test programs that crashed or could not start.
  if (heading.includes('Aborted') || (count('error') > 0 && !heading.includes('Zero tests ran'))) run.stop(heading)
  else if (heading.includes('Minimum expected tests') || (heading.includes(': Failed!') && !count('failed')))
    run.facts.otherCause = heading
}
