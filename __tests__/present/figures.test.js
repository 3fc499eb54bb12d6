import fc from 'fast-check'
import { bar } from '../../src/present/bar.js'
import { headline, headlineWithReasons } from '../../src/present/headline.js'
import { outputsOf } from '../../src/present/outputs.js'
import { changeOf, sparklineOf } from '../../src/present/wording/trend.js'
import { duration, percentage } from '../../src/present/wording/numbers.js'
import { blind, failed, passed, resultOf, times } from './results.js'
import { SCENES } from './scenes.js'

test.each([
  [212 / 215, undefined, '98.6%'],
  [1, undefined, '100%'],
  [199_999 / 200_000, undefined, '99.999%'],
  [1 / 200_000, undefined, '0.001%'],
  [0.89996, 0.9, '89.996%'],
  [0.9, 0.9, '90%'],
  [0.9125, 0.9125, '91.25%'],
])('%d beside the threshold %s is %s', (share, threshold, shown) => expect(percentage(share, threshold)).toBe(shown))

test.each([
  [0.042, '42 ms'],
  [0.9999, '1 s'],
  [59.99, '1 min'],
  [83, '1 min 23 s'],
  [4000, '1 h 7 min'],
])('%d seconds is %s', (seconds, shown) => expect(duration(seconds)).toBe(shown))

test('the bar has its width, and a cell for each outcome that occurred', () => {
  const tally = fc.record({ passed: fc.nat(), failed: fc.nat(3), blind: fc.nat(50), skipped: fc.integer({ min: 1 }) })
  fc.assert(
    fc.property(tally, counts => {
      const total = Object.values(counts).reduce((a, b) => a + b)
      const drawn = bar({ ...counts, total }, 20, (outcome, cells) => outcome[0].repeat(cells))
      expect(drawn).toHaveLength(20)
      for (const [outcome, cases] of Object.entries(counts)) expect(drawn.includes(outcome[0])).toBe(cases > 0)
    }),
    { seed: 1 },
  )
})

describe('the headline', () => {
  test.each(Object.keys(SCENES))('of %s suits a commit status, which refuses emoji', scene => {
    expect(headlineWithReasons(SCENES[scene]())).toMatch(
      /^(Pass|Fail|Blind): [ -~]*(?:measured|answered|any result)[ -~]*$/,
    )
  })

  test('leads with the calls where they were lost', () => {
    expect(headline(SCENES['lost-calls']())).toBe('Blind: no valid key, 0 of 98 calls to 1 endpoint were answered')
  })

  test('lists the reasons', () => {
    expect(headlineWithReasons(SCENES.blind())).toBe('Blind: 0 of 4 cases measured. Reason: credit')
  })

  test('says when a drill got no call', () => {
    const result = resultOf('blind', { drill: { reason: 'auth', calls: 0 }, cases: [passed('a')] })
    expect(headline(result)).toBe('Blind: no call reached the auth drill, 1 of 1 measured (100%)')
  })
})

describe('the outputs', () => {
  test('give the counts, the ratios and the reasons', () => {
    const cases = [
      ...times(3, () => passed('a', { score: 0.7 })),
      failed('b', '', { score: 0.7 }),
      blind('c', 'auth', ''),
    ]
    const causes = [{ reason: 'auth' }, { reason: 'too-few' }]
    expect(outputsOf(resultOf('fail', { cases }, { causes }))).toEqual({
      verdict: 'fail',
      headline: 'Fail: 1 failed, 4 of 5 measured (80%)',
      seconds: '',
      passed: '3',
      failed: '1',
      blind: '1',
      skipped: '0',
      measured: '4',
      total: '5',
      'measured-fraction': '0.8',
      'pass-rate': '0.75',
      score: '0.7',
      reasons: 'auth,too-few',
    })
  })

  test('are empty for a ratio over nothing', () => {
    expect(outputsOf(SCENES.blind())).toMatchObject({ 'measured-fraction': '0', 'pass-rate': '', score: '' })
    expect(outputsOf(resultOf('blind', {}))['measured-fraction']).toBe('')
  })

  test.each([
    ['incomplete', passed('a'), ''],
    ['timeout', passed('a'), ''],
    ['not-built', blind('a', 'not-built', ''), '0'],
    ['too-few', passed('a'), '1'],
  ])('claim no share of an unknown total: %s', (reason, found, fraction) => {
    const outputs = outputsOf(resultOf('blind', { cases: [found] }, { causes: [{ reason }] }))
    expect(outputs['measured-fraction']).toBe(fraction)
  })

  test('lead the headline with a focus marker, not with the skips that follow from it', () => {
    const causes = [{ reason: 'under-measured' }, { reason: 'focused' }]
    expect(outputsOf(resultOf('blind', { cases: [passed('a')] }, { causes })).headline).toMatch(/^Blind: focused, /)
  })

  test('never round a part to the whole', () => {
    const counts = { passed: 9_999_998, measured: 9_999_999, total: 10_000_000 }
    const outputs = outputsOf(resultOf('fail', {}, { counts }))
    expect(Math.max(outputs['measured-fraction'], outputs['pass-rate'])).toBeLessThan(1)
  })
})

describe('a change too small to show', () => {
  test('is 0, not an error of rounding', () => {
    expect(changeOf({ before: 0.3, after: 0.1 + 0.2 }, 1)).toBe('0')
  })

  test('draws no trend', () => {
    expect(sparklineOf({ levels: [0.9, 0.9, 0.9002], scale: 1 })).toBe('')
    expect(sparklineOf({ levels: [0.9, 0.9, 0.91], scale: 1 })).toContain('▁▁█')
  })
})
