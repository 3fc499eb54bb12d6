import { judge } from '../../src/judge/judge.js'
import { DEFAULT_RULES } from '../../src/judge/rules.js'
import { count } from '../../src/model/counts.js'
import { exitCodeOf } from '../../src/model/result.js'
import { percent } from '../../src/model/share.js'
import { allowances } from '../../src/settings/structured.js'
import { casesFor, exited, observation, some, source } from '../support/observations.js'

function judged(cases, { allow = '', baseline, ...rules } = {}, facts = {}, joined = []) {
  const own = observation(Array.isArray(cases) ? cases : casesFor(cases), facts)
  return judge([own, ...joined], baseline && count(casesFor(baseline)), { ...rules, allowBlind: allowances(allow) })
}
/** The verdict, the exit code and the reasons. */
const brief = judgement => [judgement.verdict, exitCodeOf(judgement), ...judgement.reasons].join(' ')
const found = (reason, facts) => ({ findings: [{ reason, evidence: 'seen', ...facts }] })

describe('pass rate', () => {
  const ninety = { minPassRate: percent(90) }
  test.each([
    [{ passed: 3, skipped: 1 }, {}, 'pass 0'],
    [{ passed: 3, failed: 1 }, {}, 'fail 1'],
    [{ passed: 3, blind: 1 }, {}, 'blind 2 credit'],
    [{ passed: 3, failed: 1, blind: 1 }, {}, 'fail 1 credit'],
    [{ blind: 4 }, {}, 'blind 2 credit'],
    [{}, {}, 'blind 2'],
    [{ passed: 9, failed: 1 }, ninety, 'pass 0'],
    [{ passed: 9, blind: 1 }, ninety, 'pass 0 credit'],
    [{ passed: 8, failed: 1, blind: 1 }, ninety, 'blind 2 credit'],
    [{ passed: 17, failed: 2, blind: 0 }, ninety, 'fail 1'],
    [{ passed: 7, failed: 2, blind: 1 }, ninety, 'fail 1 credit'],
    [{ blind: 4 }, { minPassRate: percent(0) }, 'blind 2 credit'],
  ])('%j', (tally, rules, expected) => expect(brief(judged(tally, rules))).toBe(expected))

  test('the default rules allow nothing', () => {
    expect(DEFAULT_RULES).toEqual({ allowBlind: [] })
  })

  test('no threshold absorbs a whole file, suite or hook', () => {
    const withWhole = (outcome, rules) =>
      brief(judged([...some(99, 'passed'), ...some(1, outcome, { whole: true })], { ...ninety, ...rules }))
    expect(withWhole('failed')).toBe('fail 1')
    expect(withWhole('blind')).toBe('blind 2 credit')
    expect(withWhole('blind', { allow: 'credit' })).toBe('pass 0 credit')
  })

  test('the range is shown below 100%, where some cases are blind and some measured', () => {
    expect(judged({ passed: 6, failed: 1, blind: 3 }, ninety).threshold).toEqual({
      minPassRate: 0.9,
      range: [0.6, 0.9],
    })
    expect(judged({ passed: 6, failed: 1 }, ninety).threshold).toEqual({ minPassRate: 0.9 })
    expect(judged({ blind: 3 }, ninety).threshold).toEqual({ minPassRate: 0.9 })
    expect(judged({ passed: 6, blind: 3 }).threshold).toBeUndefined()
  })

  test('each suite is held to its own floor', () => {
    const suites = outcome => [
      ...some(30, 'passed'),
      ...some(1, 'passed', { suite: 'cart' }),
      ...some(2, outcome, { suite: 'cart' }),
    ]
    const rules = { ...ninety, minSuitePassRate: percent(50) }
    expect(judged(suites('failed'), rules)).toMatchObject({
      verdict: 'fail',
      weakSuites: [{ suite: 'cart', verdict: 'fail', counts: { passed: 1, failed: 2 } }],
    })
    expect(judged(suites('blind'), rules)).toMatchObject({
      verdict: 'blind',
      weakSuites: [{ suite: 'cart', verdict: 'blind' }],
    })
    expect(judged(suites('blind'), { ...rules, allow: 'credit' })).toMatchObject({ verdict: 'pass', weakSuites: [] })
    expect(judged(suites('failed'), ninety)).toMatchObject({ verdict: 'pass', weakSuites: [] })
  })

  test('the judgement carries the counts and the score', () => {
    expect(judged(some(2, 'passed', { score: 0.5 }))).toEqual({
      verdict: 'pass',
      blocks: false,
      counts: count(some(2, 'passed')),
      score: { mean: 0.5, scoredWeight: 2, totalWeight: 2 },
      causes: [],
      reasons: [],
      weakSuites: [],
      changedBy: [],
      exitWaived: false,
    })
  })
})

describe('allowances', () => {
  const cases = [
    ...some(8, 'passed'),
    ...some(2, 'blind', { name: 'live charge', suite: 'billing', file: 'test/live.js' }),
  ]
  test.each([
    [{ allow: 'credit' }, 'pass'],
    [{ allow: 'auth, credit' }, 'pass'],
    [{ allow: 'auth' }, 'blind'],
    [{ allow: 'credit: live *' }, 'pass'],
    [{ allow: 'credit: billing' }, 'pass'],
    [{ allow: 'credit: test/*' }, 'pass'],
    [{ allow: 'credit: billing › live charge' }, 'pass'],
    [{ allow: 'credit: test' }, 'blind'],
    [{ allow: 'credit: cart' }, 'blind'],
    [{ allow: 'credit', maxAllowedBlind: 2 }, 'pass'],
    [{ allow: 'credit', maxAllowedBlind: 1 }, 'blind'],
  ])('%j', (rules, verdict) => expect(judged(cases, rules).verdict).toBe(verdict))

  test('a merged result is also known by its job, but not to a path', () => {
    const shard = observation(casesFor({ passed: 3, blind: 1 }), found('timeout'))
    const verdictFor = glob => judged({}, { allow: `credit: ${glob}\ntimeout: ${glob}` }, {}, [shard]).verdict
    expect(['test', 'te*', 'lint', 'test/**'].map(verdictFor)).toEqual(['pass', 'pass', 'blind', 'blind'])
  })

  test('past the cap, no blind case is allowed', () => {
    expect(judged(cases, { allow: 'credit', maxAllowedBlind: percent(20) }).verdict).toBe('pass')
    expect(judged(cases, { allow: 'credit', maxAllowedBlind: percent(19) }).causes).toEqual([
      {
        reason: 'credit',
        evidence: 'Your credit balance is too low',
        cases: 2,
        allowed: false,
        allowLine: 'credit: live charge',
      },
    ])
  })

  test('an allowed run reason lets the other rules go on', () => {
    expect(brief(judged({ passed: 1 }, {}, found('incomplete')))).toBe('blind 2 incomplete')
    expect(brief(judged({ passed: 1 }, { allow: 'incomplete' }, found('incomplete')))).toBe('pass 0 incomplete')
    expect(brief(judged({ failed: 1 }, { allow: 'incomplete' }, found('incomplete')))).toBe('fail 1 incomplete')
    expect(
      brief(judged({ passed: 1 }, { allow: 'no-report: e2e/*' }, found('no-report', { subject: 'e2e/a.xml' }))),
    ).toBe('pass 0 no-report')
    expect(brief(judged({ passed: 1 }, { allow: 'no-report: e2e/*' }, found('no-report')))).toBe('blind 2 no-report')
  })

  test('where allowed reasons are the only cause of measuring nothing, the verdict stays blind and does not block', () => {
    expect(brief(judged({}, { allow: 'empty' }, found('empty')))).toBe('blind 0 empty')
    expect(brief(judged({ blind: 3, skipped: 1 }, { allow: 'credit' }))).toBe('blind 0 credit')
    expect(brief(judged({ blind: 1, skipped: 3 }, { allow: 'credit' }))).toBe('blind 2 under-measured credit')
    expect(brief(judged({ blind: 1 }, { allow: 'empty', minPassRate: percent(0) }, found('empty')))).toBe(
      'blind 2 credit empty',
    )
  })

  test('a remedy names the narrowest line that fits', () => {
    const lineFor = (first, second) =>
      judged([...some(1, 'blind', first), ...some(1, 'blind', { name: 'other', ...second })]).causes[0].allowLine
    expect(lineFor({}, {})).toBe('credit: shop')
    expect(lineFor({ file: 'a.js' }, { suite: 'cart', file: 'a.js' })).toBe('credit: a.js')
    expect(lineFor({}, { suite: 'cart' })).toBe('credit')
    expect(judged(some(1, 'blind', { name: 'two\nlines' })).causes[0].allowLine).toBe('credit')
    expect(judged({}, {}, found('all-skipped', { subject: 'a.xml' })).causes[0].allowLine).toBe('all-skipped: a.xml')
    expect(judged({}, {}, found('gate-error')).causes[0].allowLine).toBeUndefined()
    expect(judged({ blind: 1 }, { allow: 'credit' }).causes[0].allowLine).toBeUndefined()
  })

  test('a cause quotes the first case that has words', () => {
    expect(
      judged([...some(1, 'blind', { message: '' }), ...some(1, 'blind', { message: 'no funds' })]).causes[0].evidence,
    ).toBe('no funds')
    expect(judged(some(1, 'blind', { message: '' })).causes[0].evidence).toBe('')
  })

  test('failing reasons come first, and allowed ones last', () => {
    const findings = ['empty', 'timeout', 'contradiction'].map(reason => ({ reason, evidence: '' }))
    expect(brief(judged({ passed: 1 }, { allow: 'empty' }, { findings }))).toBe('fail 1 contradiction timeout empty')
  })
})

describe('floors', () => {
  const half = { minMeasuredFraction: percent(50) }
  test.each([
    [{ passed: 2, skipped: 2 }, {}, 'pass 0'],
    [{ passed: 2, skipped: 3 }, {}, 'blind 2 under-measured'],
    [{ passed: 2, skipped: 3 }, { minMeasuredFraction: percent(40) }, 'pass 0'],
    [{ passed: 2, skipped: 3 }, { allow: 'under-measured' }, 'pass 0 under-measured'],
    [{ passed: 1, blind: 3 }, { allow: 'credit' }, 'blind 0 credit under-measured'],
    [{ passed: 1, blind: 3 }, { allow: 'credit, under-measured' }, 'pass 0 credit under-measured'],
    [{ passed: 1, blind: 3 }, { allow: 'credit', ...half }, 'blind 2 under-measured credit'],
    [{ passed: 1, blind: 3 }, { minPassRate: percent(25) }, 'blind 2 credit under-measured'],
    [{ passed: 1, blind: 1, skipped: 3 }, { allow: 'credit' }, 'blind 2 under-measured credit'],
    [{ blind: 3 }, { allow: 'credit', ...half }, 'blind 2 under-measured credit'],
    [{ skipped: 3 }, {}, 'blind 2'],
    [{ passed: 3 }, { minTests: 3 }, 'pass 0'],
    [{ passed: 3 }, { minTests: 4 }, 'blind 2 too-few'],
    [{ passed: 3 }, { minTests: 4, allow: 'too-few' }, 'pass 0 too-few'],
    [{ blind: 3 }, { minTests: 1, allow: 'credit' }, 'blind 2 too-few credit'],
    [{ passed: 9 }, { baseline: { passed: 10 } }, 'pass 0'],
    [{ passed: 89 }, { baseline: { passed: 100 } }, 'blind 2 shrunk'],
    [{ passed: 5 }, { baseline: { passed: 10 }, maxDrop: percent(50) }, 'pass 0'],
    [{ passed: 20 }, { baseline: { passed: 10 } }, 'pass 0'],
  ])('%j (%#)', (tally, rules, expected) => expect(brief(judged(tally, rules))).toBe(expected))

  test('only the default floor ignores skips from a name filter', () => {
    const cases = filtered => [...some(1, 'passed'), ...some(9, 'skipped', { filtered })]
    expect(judged(cases(true)).verdict).toBe('pass')
    expect(judged(cases(false)).verdict).toBe('blind')
    expect(judged(cases(true), half).verdict).toBe('blind')
  })

  test('skips that an allowed reason stands for excuse the default floor', () => {
    const skips = found('all-skipped', { skips: 3 })
    expect(brief(judged({ passed: 1, skipped: 3 }, { allow: 'all-skipped' }, skips))).toBe(
      'blind 0 all-skipped under-measured',
    )
    expect(brief(judged({ blind: 1, skipped: 3 }, { allow: 'all-skipped, credit' }, skips))).toBe(
      'blind 0 credit all-skipped',
    )
    expect(judged({ passed: 1, skipped: 3 }, {}, skips).causes.map(({ allowed }) => allowed)).toEqual([false, false])
  })

  test('min-reports counts files that hold a case', () => {
    const sources = [
      source('a.xml', { passed: 1 }),
      source('a.xml', { passed: 1 }),
      source('b.xml', { skipped: 1 }),
      source('c.xml', {}),
      source(undefined, { passed: 1 }),
    ]
    expect(judged({ passed: 3 }, { minReports: 2 }, { sources }).verdict).toBe('pass')
    expect(judged({ passed: 3 }, { minReports: 3 }, { sources }).causes).toMatchObject([
      { reason: 'too-few', evidence: 'Reports that hold a case: 2, and min-reports is 3' },
    ])
  })

  test('each floor says what it saw', () => {
    expect(
      judged({ passed: 2, skipped: 3 }, { minTests: 4, baseline: { passed: 5 } }).causes.map(
        ({ evidence }) => evidence,
      ),
    ).toEqual([
      '2 of 5 measured, and the floor is 50%',
      '2 measured, and min-tests is 4',
      '2 measured against 5 in the baseline, and max-drop is 10%',
    ])
  })
})

describe('exit codes', () => {
  const byCases = { explainedBy: ['cases'], hadErrors: true }
  const tolerant = { minPassRate: percent(50) }

  test('an exit that nothing accounts for fails', () => {
    expect(judged({ passed: 2 }, {}, { run: exited(0) })).toMatchObject({ verdict: 'pass', exitWaived: false })
    expect(judged({ passed: 2 }, {}, { run: exited(3) })).toMatchObject({
      verdict: 'fail',
      exitWaived: false,
      causes: [
        {
          reason: 'unexplained-exit',
          evidence: 'Exit code 3: no case or allowed reason accounts for it',
          subject: 'test',
          allowed: false,
        },
      ],
    })
    expect(brief(judged({ passed: 2, blind: 1 }, {}, { run: exited(1) }))).toBe('fail 1 unexplained-exit credit')
    expect(brief(judged({ passed: 2 }, {}, { run: exited(1), ...found('empty') }))).toBe(
      'fail 1 unexplained-exit empty',
    )
  })

  test('tolerated cases waive only the code that they give', () => {
    const tally = { passed: 2, failed: 1 }
    expect(judged(tally, tolerant, { run: exited(1, byCases) })).toMatchObject({ verdict: 'pass', exitWaived: true })
    expect(brief(judged(tally, tolerant, { run: exited(7, { hadErrors: true }) }))).toBe('fail 1 unexplained-exit')
    expect(
      judged(tally, tolerant, { run: exited(1, { ...byCases, otherCause: 'Coverage too low' }) }).causes,
    ).toMatchObject([{ evidence: 'Exit code 1: Coverage too low' }])
  })

  test('a run that blocks anyway needs only a likely cause', () => {
    expect(
      brief(
        judged({ passed: 2, blind: 1 }, {}, { run: exited(7, { hadErrors: true, otherCause: 'Coverage too low' }) }),
      ),
    ).toBe('blind 2 credit')
    for (const reason of [
      'incomplete',
      'unreadable-report',
      'no-report',
      'stale-report',
      'dependency-down',
      'contradiction',
      'auth',
    ]) {
      const findings = [
        { reason, evidence: '' },
        { reason: 'empty', evidence: '' },
      ]
      expect(judged({ passed: 2 }, {}, { run: exited(7), findings }).reasons.toSorted()).toEqual(
        [reason, 'empty'].toSorted(),
      )
    }
    const killed = { ...exited(0, { explainedBy: ['killed'] }), ending: { kind: 'signal', signal: 'SIGKILL' } }
    expect(brief(judged({ passed: 2 }, {}, { run: killed, ...found('killed') }))).toBe('blind 2 killed')
    expect(judged({ passed: 2 }, {}, { run: killed }).causes[0].evidence).toMatch(/^Exit code unknown/)
  })

  test('an allowed reason waives only the code that it gives', () => {
    const findings = ['empty', 'no-report'].map(reason => ({ reason, evidence: '' }))
    const empty = run => judged({}, { allow: 'empty, no-report' }, { run, findings })
    expect(empty(exited(5, { explainedBy: ['empty', 'all-skipped'] }))).toMatchObject({
      verdict: 'blind',
      blocks: false,
      exitWaived: true,
    })
    expect(empty(exited(5, { explainedBy: ['timeout'] }))).toMatchObject({ verdict: 'blind', blocks: true })
    expect(empty(exited(3)).causes[0]).toMatchObject({ reason: 'incomplete', subject: 'test', allowed: false })
    expect(brief(judged({}, {}, { run: exited(3), ...found('empty') }))).toBe('blind 2 empty')
  })

  test("a shard's waived exit is told in the roll-up", () => {
    expect(
      judged({}, tolerant, {}, [observation(casesFor({ passed: 2, failed: 1 }), { run: exited(1, byCases) })])
        .exitWaived,
    ).toBe(true)
  })
})

describe('jobs in needs', () => {
  const shard = (job, tally, facts) => observation(casesFor(tally), { job, ...facts })
  const rollUp = (needs, joined, rules) =>
    brief(judged({}, rules, { needs, sources: [source('result.json', { passed: 1 })] }, joined))
  const failed = { unit: 'failure', lint: 'success' }

  test('a failed job always blocks', () => {
    expect(rollUp({ unit: 'success' }, [shard('unit', { passed: 1 })])).toBe('pass 0')
    expect(rollUp(failed, [shard('unit', { passed: 1 })])).toBe('fail 1 job-failed')
    expect(rollUp(failed, [shard('unit', { passed: 9, blind: 1 })], { allow: 'credit' })).toBe(
      'fail 1 job-failed credit',
    )
    expect(rollUp(failed, [shard('unit', { passed: 1 })], { minReports: 2 })).toBe('fail 1 job-failed too-few')
    expect(judged({ failed: 1 }, {}, { needs: failed }).causes).toEqual([
      { reason: 'job-failed', evidence: 'The job unit failed', subject: 'unit', allowed: false },
    ])
  })

  test('its own blocking result speaks for it', () => {
    expect(rollUp(failed, [shard('unit', { passed: 1 }), shard('unit', { passed: 1, blind: 1 })])).toBe(
      'blind 2 credit',
    )
    expect(rollUp(failed, [shard('unit', { failed: 1 }), shard('lint', { blind: 1 })])).toBe('fail 1 credit')
    expect(rollUp(failed, [shard('unit', { passed: 1 }, found('incomplete'))])).toBe('blind 2 incomplete')
    expect(rollUp(failed, [shard('unit', { passed: 1 }, { run: exited(3) })])).toBe('fail 1 unexplained-exit')
    expect(rollUp(failed, [shard('lint', { passed: 1, blind: 1 }), shard('inner', { passed: 1 })])).toBe(
      'fail 1 job-failed credit',
    )
  })

  test('where results name no job of needs, any that blocks speaks for it', () => {
    expect(rollUp(failed, [shard('inner', { passed: 1, blind: 1 })])).toBe('blind 2 credit')
    expect(rollUp(failed, [shard('inner', { passed: 1 })], { minTests: 2 })).toBe('fail 1 job-failed too-few')
    expect(
      brief(judged({ passed: 1, blind: 1 }, {}, { needs: failed, sources: [source('a.xml', { blind: 1 })] })),
    ).toBe('blind 2 credit')
  })
})

test('a finding that always blocks is covered by no allowance, and offers none', () => {
  const findings = [{ reason: 'killed', evidence: 'Stopped by SIGINT', alwaysBlocks: true }]
  const { blocks, causes } = judge([observation(some(1, 'passed'), { findings })], undefined, {
    allowBlind: [{ reason: 'killed' }],
  })
  expect([blocks, causes]).toEqual([true, [{ ...findings[0], allowed: false }]])
})

test.each([
  ['failed', true, true],
  ['blind', true, true],
  ['skipped', true, undefined],
  ['failed', false, undefined],
])('a %s case hides tests if it stands for a whole file or hook (%s): %s', (outcome, whole, hidesTests) =>
  expect(judged([...some(2, 'passed'), ...some(1, outcome, { whole })]).hidesTests).toBe(hidesTests),
)
