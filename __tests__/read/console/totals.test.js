import { countsAfterLabels, countsBeforeLabels, fillToTotals, fitToTotals } from '../../../src/read/console/totals.js'

const pass = name => ({ name, suite: '', outcome: 'passed' })

test('failures known only from totals have no cause', () => {
  expect(fillToTotals([pass('a')], { passed: 2, failed: 1 })).toEqual([
    pass('a'),
    pass(''),
    { name: '', suite: '', outcome: 'failed', message: '', causeUnknown: true },
  ])
})

test('names past the totals are kept when filling, and dropped when fitting', () => {
  expect(fillToTotals([pass('a'), pass('b')], { passed: 1 })).toHaveLength(2)
  expect(fitToTotals([pass('a'), pass('b')], { passed: 1 })).toEqual([pass('a')])
})

test('a label is all the words beside its number', () => {
  const before = countsBeforeLabels('5 passed | 1 expected fail | 2 skipped in 0.5s')
  expect([before('passed', 'expected fail'), before('skipped'), before('fail')]).toEqual([6, 2, 0])
  const after = countsAfterLabels('failures=1, expected failures=2')
  expect([after('failures'), after('expected failures')]).toEqual([1, 2])
})
