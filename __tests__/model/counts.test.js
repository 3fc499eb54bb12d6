import { count, meanScore, measuredFraction, passRate } from '../../src/model/counts.js'
import { asPercentage, isAbove, isBelow, percent, toNumber } from '../../src/model/share.js'
import { casesFor, some } from '../support/observations.js'

test('measured is passed and failed, and total is all four', () => {
  const counts = count(casesFor({ passed: 6, failed: 2, blind: 5, skipped: 7 }))
  expect(counts).toEqual({ passed: 6, failed: 2, blind: 5, skipped: 7, measured: 8, total: 20 })
  expect(measuredFraction(counts)).toBe(0.4)
  expect(passRate(counts)).toBe(0.75)
})

test('a ratio over nothing does not exist', () => {
  expect(measuredFraction(count([]))).toBeUndefined()
  expect(passRate(count(some(3, 'blind')))).toBeUndefined()
  expect(meanScore(some(3, 'passed'))).toBeUndefined()
})

test('blind cases leave both the earned and the available points', () => {
  const cases = [
    ...some(1, 'passed', { score: 90, weight: 3 }),
    ...some(1, 'failed', { score: 10 }),
    ...some(2, 'blind', { score: 0, weight: 5 }),
    ...some(1, 'skipped', { score: 100, weight: 7 }),
    ...some(1, 'passed'),
  ]
  expect(meanScore(cases)).toEqual({ mean: 70, scoredWeight: 4, totalWeight: 14 })
})

test('shares compare exactly', () => {
  // In floating point, 0.07 * 100 is above 7.
  expect([6, 7, 8].map(part => isBelow(part, 100, percent(7)))).toEqual([true, false, false])
  expect([6, 7, 8].map(part => isAbove(part, 100, percent(7)))).toEqual([false, false, true])
  expect(toNumber(percent(25))).toBe(0.25)
  expect(asPercentage({ numerator: 995n, denominator: 1000n })).toBe('99.5%')
})
