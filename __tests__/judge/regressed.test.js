import { changedBy } from '../../src/judge/changed-by.js'
import { judge } from '../../src/judge/judge.js'
import { percent } from '../../src/model/share.js'
import { casesFor, observation, some } from '../support/observations.js'

const RULES = { allowBlind: [], blindPatterns: [], detectRegression: percent(10) }
const NOISY = { passed: 8, failed: 2 }
const checkOf = (regression, isHidden = false) => ({
  regression: { runs: 20, cases: 10, chance: 0.5, isWorse: false, ...regression },
  isWorseIfFailed: () => isHidden,
})
const judged = (tally, check, rules) => judge([observation(casesFor(tally))], undefined, { ...RULES, ...rules }, check)

describe('detect-regression', () => {
  test('lets failed cases pass, unless min-pass-rate is set too', () => {
    expect(judged(NOISY, checkOf())).toMatchObject({ verdict: 'pass', reasons: [], couldHideRegression: undefined })
    expect(judged(NOISY, checkOf(), { minPassRate: percent(90) }).verdict).toBe('fail')
  })

  test.each([
    [20, 0.001, 'Worse than 20 earlier runs: noise alone gives a run this bad 0.1% of the time'],
    [1, 0.0009, 'Worse than 1 earlier run: noise alone gives a run this bad under 0.1% of the time'],
  ])('fails a run that is worse than %i runs, blind cases or not', (runs, chance, evidence) => {
    const { verdict, causes } = judged(
      { ...NOISY, blind: 1 },
      checkOf({ isWorse: true, runs, chance, needs: {} }, true),
    )
    expect([verdict, causes[0]]).toMatchObject(['fail', { reason: 'regressed', evidence, ofBaseline: true }])
  })

  test('is blind where the blocking blind cases could hide a regression', () => {
    const tally = { ...NOISY, blind: 2 }
    expect(judged(tally, checkOf({ needs: {} }, true))).toMatchObject({
      verdict: 'blind',
      reasons: ['credit'],
      couldHideRegression: true,
    })
    expect(judged(tally, checkOf()).verdict).toBe('pass')
    expect(judged(tally, checkOf({}, true), { allowBlind: [{ reason: 'credit' }] }).verdict).toBe('pass')
  })

  test.each([
    [{ runs: 0, cases: 0 }, 'There is no history yet'],
    [{ cases: 0 }, 'No case of this run was measured in an earlier one'],
    [{}, '10 cases and 20 earlier runs would show no drop, and detect-regression is 10%'],
    [
      { runs: 1, smallestDrop: 0.2345, needs: { runs: 5, cases: 30 } },
      '10 cases and 1 earlier run would show only a drop of 23.4%, and detect-regression is 10%. It would take about 5 earlier runs, or 30 cases',
    ],
  ])('is underpowered with %j', (regression, evidence) => {
    const { verdict, causes } = judged(NOISY, checkOf({ needs: {}, ...regression }))
    expect([verdict, causes]).toMatchObject(['blind', [{ reason: 'underpowered', evidence, ofBaseline: true }]])
  })

  test('underpowered can be allowed, and goes without saying where nothing was measured', () => {
    expect(judged(NOISY, checkOf({ needs: {} }), { allowBlind: [{ reason: 'underpowered' }] }).verdict).toBe('pass')
    expect(judged({ blind: 2 }, checkOf({ needs: {} })).reasons).toEqual(['credit'])
  })

  test('is named as what changed the verdict', () => {
    const [observations, check] = [[observation(some(9, 'passed'))], checkOf({ isWorse: true })]
    expect(changedBy(judge(observations, undefined, RULES, check), observations, undefined, RULES, check)).toEqual([
      'detect-regression',
    ])
  })
})

describe('a false line of assert', () => {
  const FALSE = { reason: 'assert-failed', evidence: 'cost < 1: cost = 2' }
  const run = (findings, cases = []) => observation([...some(9, 'passed'), ...cases], { findings })
  const verdictOf = (...observations) => judge(observations, undefined, { allowBlind: [] }).verdict

  test.each(['credit', 'dependency-down', 'incomplete', 'timeout', 'killed', 'unreadable-report'])(
    'is blind beside %s',
    reason => {
      expect(judge([run([FALSE, { reason, evidence: '' }])], undefined, { allowBlind: [] })).toMatchObject({
        verdict: 'blind',
        causes: expect.arrayContaining([
          expect.objectContaining({
            reason: 'unproven',
            evidence: 'cost < 1: cost = 2. What went unmeasured may have caused that',
          }),
        ]),
      })
    },
  )

  test('fails beside a reason that moves no figure', () => {
    expect(verdictOf(run([FALSE, { reason: 'unproven', evidence: '' }]))).toBe('fail')
  })

  test("in a roll-up is blind for any shard's blind case, and in a shard only for its own", () => {
    expect(verdictOf(run([FALSE]), run([], some(1, 'blind')))).toBe('blind')
    expect(verdictOf(run([]), run([FALSE], some(1, 'blind')))).toBe('blind')
    expect(verdictOf(run([]), run([FALSE]), run([], some(1, 'blind')))).toBe('fail')
  })
})
