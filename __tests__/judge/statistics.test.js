import { sinceItBroke, sinceLastDrop, sinceRise } from '../../src/judge/statistics/changes.js'
import { harmsOf, momentsOf } from '../../src/judge/statistics/harm.js'
import { isSeen, needsFor, smallestDrop, withRuns } from '../../src/judge/statistics/power.js'
import { regressionOf, testLastRun } from '../../src/judge/statistics/regression.js'
import { chanceOfAsBad } from '../../src/judge/statistics/tail.js'

/** `110-1` is a case's runs, this one last, with one in which it was not measured. */
const valuesOf = text => [...text].map(digit => (digit === '-' ? undefined : Number(digit)))
const cases = (times, text, more) => Array(times).fill({ suite: '', values: valuesOf(text), step: 1, ...more })
const steady = (passes, rest) => '1'.repeat(passes) + rest
const near = (value, digits = 4) => expect.closeTo(value, digits)

function binomialTail(trials, chance, least) {
  let [term, below] = [(1 - chance) ** trials, 0]
  for (let hits = 0; hits < least; hits++) {
    below += term
    term *= ((trials - hits) / (hits + 1)) * (chance / (1 - chance))
  }
  return 1 - below
}

describe('harm', () => {
  test.each([
    ['a failure is −log of the share of failures', [1, 1, 1, 0], [0, 0, 0, Math.log(4)]],
    ['a score counts by its distance from the best', [0.9, 0.7, 0.5], [0, 0.2 * Math.log(2), 0.4 * Math.log(2)]],
    ['a case that never moves has none', [0.5, 0.5], [0, 0]],
  ])('%s', (_, values, harms) => expect(harmsOf(values)).toEqual(harms.map(harm => near(harm))))

  test('moments are about the mean', () => {
    expect(momentsOf([1, 1, 4])).toEqual({ mean: 2, variance: near(2), third: near(2) })
  })
})

describe('the chance of a run this bad', () => {
  const chanceOf = (...groups) => chanceOfAsBad(groups.flat().map(({ values }) => harmsOf(values)))

  test("is McNemar's exact test with one earlier run", () => {
    expect(chanceOf(cases(9, '10'), cases(3, '01'))).toBeCloseTo(299 / 4096, 10)
  })

  test('is certain where nothing varies', () => expect(chanceOfAsBad([])).toBe(1))

  test('is that of every combination of runs', () => {
    const harms = [[0, 5, 2], [1, 0, 0, 4], [10, 0, 3], [0, 1]] // prettier-ignore
    const sums = harms.reduce((all, own) => all.flatMap(sum => own.map(harm => sum + harm)), [0])
    expect(chanceOfAsBad(harms)).toBeCloseTo(sums.filter(sum => sum >= 10).length / sums.length, 10)
  })

  test('is exact for a hundred cases', () => {
    expect(chanceOf(cases(60, '10'), cases(40, '01'))).toBeCloseTo(binomialTail(100, 0.5, 60), 10)
  })

  test('follows the skewed tail of many rare failures', () => {
    const between = (binomialTail(600, 0.1, 78) + binomialTail(600, 0.1, 79)) / 2
    const chance = chanceOf(cases(78, steady(9, '0')), cases(522, `0${steady(9, '')}`))
    expect(chance / between).toBeCloseTo(1, 1)
    expect(chance).toBeCloseTo(0.00894, 5)
  })

  test('is not drowned by many cases that barely move', () => {
    const jitter = Array.from({ length: 300 }, (_, index) => (index % 2 ? [0, 1e-4] : [1e-4, 0]))
    expect(chanceOfAsBad([...jitter.slice(150), [0, 0, 0, 1], ...jitter.slice(0, 150)])).toBeCloseTo(0.118, 3)
  })

  test('is never negative, where the correction for skew would be', () => {
    expect(chanceOfAsBad([...Array(100).fill([0, 1]), ...Array(2000).fill([0, ...Array(9).fill(1)])])).toBe(0)
  })
})

describe('a case that broke before this run', () => {
  test.each([
    ['111100', '----00'],
    ['1-1110-0', '-----0-0'],
    ['011111111100', '----------00'],
    ['01111111100', '01111111100'],
    ['11100', '11100'],
    ['111110', '111110'],
    ['1111001', '1111001'],
    ['999954', '----54'],
    ['999961', '999961'],
    ['999951', '999951'],
    ['995911', '----11'],
  ])('%s answers to %s', (before, after) => {
    expect(sinceItBroke(cases(1, before)[0])).toEqual(cases(1, after)[0])
  })
})

describe('a change of the default branch', () => {
  test.each([
    ['none, where nothing moves', cases(9, '1111'), 0],
    ['none, for this run alone', cases(30, '1110'), 0],
    ['none, for one case', cases(1, steady(19, '01')), 0],
    ['none, for a rise', cases(30, '0111'), 0],
    ['none, for three cases in one of two runs', cases(3, '101'), 0],
    ['the newest run, for five', cases(5, '101'), 1],
    ['none, for two cases in two of four runs', cases(2, '11001'), 0],
    ['two runs ago, for three', cases(3, '11001'), 2],
    ['where it is clearest', [...cases(30, '1100001'), ...cases(1, '1111101')], 2],
    ['the later of two', [...cases(60, '1100001'), ...cases(9, '1111001')], 4],
    ['across runs that lack a case', [...cases(6, '-1-1001'), ...cases(5, '--1---1')], 4],
  ])('a drop: %s', (_, all, start) => expect(sinceLastDrop(all)).toBe(start))

  test.each([
    ['too slight', cases(10, '011'), 0, undefined],
    ['clear', cases(11, '011'), 0, 1],
    ['across runs that lack a case', cases(30, '-0-0111'), 0, 4],
    ['only an error of rounding', cases(2, '00010-1'), 0, undefined],
    ['after a drop', cases(30, '1100111'), 2, 4],
  ])('a rise that is %s', (_, all, start, run) => expect(sinceRise(all, start)).toBe(run))
})

describe('the smallest drop that would be seen', () => {
  // The binomial gives 2.97% for the first, and 7.8% for the second.
  test.each([
    ['needs two failures of steady cases with twenty runs', cases(100, steady(21, '')), 0.02942],
    ['needs six with one run', cases(100, '11'), 0.07947],
    ['is a share of the whole scale', [...cases(100, '11'), ...cases(100, '00')], 0.03973],
    ['shrinks with repeats', cases(100, '11', { step: 0.2 }), 0.0159],
    ['grows with noise', [...cases(80, '1111'), ...cases(10, '1010'), ...cases(10, '0111')], 0.09067],
    ['is small for scores that vary little', cases(40, '', { values: [0.8, 0.9, 0.85], step: 0 }), 0.03424],
    ['counts every case, from a sample', [...cases(3000, '110'), ...cases(2000, '111')], 0.02621],
  ])('%s', (_, pools, drop) => expect(smallestDrop(pools)).toBeCloseTo(drop, 4))

  test.each([
    ['no case', []],
    ['five cases and one run', cases(5, '11')],
    ['cases that never pass', cases(100, '00')],
  ])('does not exist for %s', (_, pools) => expect(smallestDrop(pools)).toBeUndefined())

  test('is enough up to the drop that was asked for', () => {
    expect([0.09, 0.1, 0.11, undefined].map(smallest => isSeen(smallest, 0.1))).toEqual([true, true, false, false])
  })

  test('more runs go on as the case has', () => {
    expect(withRuns({ values: [1, 0], step: 1 }, 5)).toEqual({ values: [1, 0, 1, 0, 1], step: 1 })
  })

  test.each([
    [cases(50, '11'), 1, { runs: 3, cases: 100 }],
    [cases(50, '1111'), 3, { runs: 5, cases: 63 }],
    [cases(10, '11'), 1, { cases: 100 }],
    [cases(10, '00'), 1, {}],
  ])('what it would take: %#', (pools, runs, needs) => expect(needsFor(0.1, pools, runs)).toEqual(needs))
})

describe('a run against its history', () => {
  const STEADY = cases(100, steady(21, ''))

  test.each([
    ['six cases break after one run', cases(6, '10'), true],
    ['five cases break after one run', cases(5, '10'), false],
    ['two steady cases break', cases(2, steady(20, '0')), true],
    ['one steady case breaks', cases(1, steady(20, '0')), false],
    ['a chance of exactly 2.5%', [...cases(1, '11110'), ...cases(3, '---10')], true],
    ['they broke on the default branch already', cases(3, steady(19, '00')), false],
    ['others break after those', [...cases(9, steady(19, '00')), ...cases(2, steady(20, '0'))], true],
    ['six break after a drop', [...cases(40, '1100'), ...cases(6, '1110')], false],
    ['seven break after a drop', [...cases(40, '1100'), ...cases(7, '1110')], true],
    ['a rise is undone', [...cases(10, '00000110'), ...cases(30, '00000111')], true],
    ['steady cases break after a rise', [...cases(4, steady(20, '0')), ...cases(11, `${'0'.repeat(19)}11`)], true],
  ])('where %s', (_, all, isWorse) => expect(testLastRun(all).isWorse).toBe(isWorse))

  test('after a drop, a case that was steady before it still weighs more', () => {
    const { start, chance } = testLastRun([...cases(40, '11100'), ...cases(2, '11110'), ...cases(3, '10101')])
    expect([start, chance]).toEqual([3, near(0.5)])
  })

  test('gives the change, its interval and each suite, over the cases that have a history', () => {
    const all = [...cases(3, '1-10', { suite: 'a' }), ...cases(1, '1011', { suite: 'b' }), ...cases(9, '---0')]
    expect(regressionOf(all, 3, 0.1)).toMatchObject({
      runs: 3,
      outdatedRuns: 0,
      cases: 4,
      change: { before: near(11 / 12), after: 0.25, margin: near((1.96 * Math.sqrt(3 / 2 + 1 / 3)) / 4) },
      suites: [
        { name: 'a', before: 1, after: 0 },
        { name: 'b', before: near(2 / 3), after: 1 },
      ],
    })
  })

  test('with no history has no change, and nothing would do', () => {
    expect(regressionOf(cases(9, '1'), 0, 0.1)).toEqual({
      runs: 0,
      outdatedRuns: 0,
      cases: 0,
      chance: 1,
      isWorse: false,
      needs: {},
      suites: [],
    })
  })

  test('needs nothing more where the drop would be seen', () => {
    expect(regressionOf(STEADY, 20, 0.1)).toMatchObject({ smallestDrop: near(0.02942), needs: undefined })
  })

  test('sees as much as the runs since a rise allow', () => {
    const all = [...cases(30, '01001111'), ...cases(30, '00101111')]
    expect(regressionOf(all, 7, 0.1).smallestDrop).toBe(smallestDrop(cases(60, '1111')))
  })

  test('is not held back by a drop on the default branch, though it says what it could see', () => {
    const all = [...cases(40, '11111'), ...cases(10, '11100')]
    expect(regressionOf(all, 4, 0.1)).toMatchObject({
      runs: 1,
      outdatedRuns: 3,
      smallestDrop: near(0.16, 1),
      needs: undefined,
    })
    expect(regressionOf(all, 4, 0.09).needs).toEqual({ runs: 5, cases: 100 })
  })
})
