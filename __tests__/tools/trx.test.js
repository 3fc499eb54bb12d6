import { trx } from '../../src/tools/dotnet/trx.js'
import { brief, reasonsOf } from '../support/brief.js'
import { rootOf } from '../support/xml-root.js'

const result = (name, outcome, inner = '') =>
  `<UnitTestResult testId="1" testName="${name}" outcome="${outcome}">${inner}</UnitTestResult>`
const runError = text => `<RunInfos><RunInfo outcome="Error"><Text>${text}</Text></RunInfo></RunInfos>`
const read = (results, outcome = 'Completed', summary = '') =>
  trx.read(
    rootOf(`<TestRun><Results>${results}</Results>
      <TestDefinitions><UnitTest id="1"><TestMethod className="Shop.Cart, Shop, Version=1.0"/></UnitTest></TestDefinitions>
      <ResultSummary outcome="${outcome}">${summary}</ResultSummary></TestRun>`),
  )

test.each([
  ['Passed', 'passed'],
  ['NotExecuted', 'skipped'],
  ['Inconclusive', 'skipped'],
  ['Timeout', 'failed'],
  ['Unheard', 'failed'],
])('%s is %s', (word, outcome) => {
  expect(brief(read(result('Shop.Cart.Adds', word)))).toEqual([`${outcome} Shop.Cart/Adds`])
})

test('the rows of a data-driven test count in its place', () => {
  const rows = `<InnerResults>${result('Adds (1)', 'Passed')}${result('Adds (2)', 'Failed')}</InnerResults>`
  const reading = read(result('Adds', 'Failed', rows), 'Failed', '<Counters total="3" failed="2"/>')
  expect(brief(reading)).toEqual(['failed Shop.Cart/Adds (2)', 'passed Shop.Cart/Adds (1)'])
  expect(reasonsOf(reading)).toEqual([])
})

test('a test that fails over passing rows still counts', () => {
  const reading = read(result('Adds', 'Failed', `<InnerResults>${result('Adds (1)', 'Passed')}</InnerResults>`))
  expect(brief(reading)).toContain('failed Shop.Cart/Adds')
})

test.each([
  ['Passed', 'Failed', runError('Der aktive Testlauf wurde abgebrochen.'), ['incomplete']],
  ['Failed', 'Failed', runError('The active test run was aborted.'), ['incomplete']],
  ['Failed', 'Failed', runError('Shop.Cart.Adds [FAIL]'), []],
  ['Passed', 'Failed', runError('[Test Class Cleanup Failure (Shop.Cart)] System.Exception'), ['contradiction']],
  ['Passed', 'Aborted', '', ['incomplete']],
  ['Passed', 'Completed', '<Counters total="2"/>', ['incomplete']],
  ['Passed', 'Failed', '<Counters total="1" failed="1"/>', ['contradiction']],
])('a %s test in a run that is %s with %s', (outcome, runOutcome, summary, reasons) => {
  expect(reasonsOf(read(result('Adds', outcome), runOutcome, summary))).toEqual(reasons)
})
