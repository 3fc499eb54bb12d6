import { lineRunner } from '../../read/console/line-runner.js'
import { END, OpenRun } from '../../read/console/open-run.js'
import { countsAfterLabels, outOf, sumOfTotals } from '../../read/console/totals.js'
import { failedWhole } from '../../read/reading.js'
import { splitMethodName } from '../dotnet/method-name.js'

const START = /^xUnit\.net (?:v3 In-Process|Console) Runner v\d/

export const xunitConsole = lineRunner({
  format: 'xUnit.net',
  signature: START,
  opens: START,
  body: /^ {6}/,
  rules: [
    {
      on: /^ {4}(\S.*) \[(FAIL|SKIP)\]$/,
      then: (run, [, title = '', result]) =>
        run.entry(({ error }) =>
          result === 'FAIL'
            ? { outcome: 'failed', ...splitMethodName(title), ...error }
            : { outcome: 'skipped', ...splitMethodName(title), message: error.message },
        ),
    },
    {
      on: /^ {4}\[(FATAL ERROR|Test .*Cleanup Failure.*?)\]/,
      then: (run, [, name = '']) => run.entry(({ error }) => failedWhole(name, error)),
    },
    { on: /^ {6}Output:$/, then: run => run.enter('') },
    { on: /^=== TEST EXECUTION SUMMARY ===$/, then: run => run.enter('summary') },
    { on: /^ +\S.* {2}Total: +\d+(?:, .*)?$/, in: ['summary', END], then: addAssembly },
  ],
})

function addAssembly(run: OpenRun, [row = '']: string[]): void {
  const count = countsAfterLabels(row)
  run.finish(sumOfTotals([run.totals ?? {}, outOf(count('Total'), count('Failed'), count('Skipped', 'Not Run'))]))
  // Its JUnit report lists a test that was not run as a pass.
  run.facts.falsePasses = (run.facts.falsePasses ?? 0) + count('Not Run')
  if (count('Errors') && !run.cases.some(({ whole }) => whole))
    run.add(failedWhole('Cleanup', { message: row.trim(), causeUnknown: true }))
}
