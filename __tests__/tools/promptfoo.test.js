import { promptfooConsole } from '../../src/tools/promptfoo/console.js'
import { reasonsOf } from '../support/brief.js'
import { outputOf } from '../support/output.js'
import { asLines, outcomes, readReport } from '../support/read-report.js'

const OUTAGE = 'API call error: Overloaded, status 529'
const row = more => ({ success: true, score: 1, testIdx: 0, promptIdx: 0, gradingResult: { pass: true }, ...more })
const unmet = (componentResults, more) =>
  row({ success: false, score: 0, gradingResult: { componentResults }, ...more })
const deadJudge = { pass: false, score: 0, reason: 'Quota exceeded', metadata: { graderError: true } }
const refusal = { pass: false, score: 0, reason: 'Expected output to contain "Paris"' }
const report = (results, { stats, config } = {}) => ({
  results: { results, stats: { successes: 0, failures: 0, tokenUsage: {}, ...stats } },
  config,
})
const caseOf = async one => (await readReport(report([one]))).cases[0]

describe('the JSON report', () => {
  test("gives a provider's error, and never the answer", async () => {
    const found = await caseOf(row({ success: false, failureReason: 2, error: OUTAGE, response: { output: 'Paris' } }))
    const facts = { name: 'test 1', suite: '[provider] prompt 1', trialOf: expect.any(String) }
    expect(found).toEqual({ ...facts, outcome: 'failed', message: OUTAGE })
  })

  test.each([
    ['a flagged one', [deadJudge], {}, 'Quota exceeded'],
    ['one from before the flag', [{ pass: false, reason: OUTAGE }], {}, OUTAGE],
    ['one inside an assert-set', [{ pass: false, componentResults: [deadJudge] }, deadJudge], {}, 'Quota exceeded'],
    ['one that could have met the threshold', [refusal, deadJudge], { testCase: { threshold: 0.5 } }, 'Quota exceeded'],
  ])('leaves a dead judge open to classifying: %s', async (_, checks, more, message) => {
    const found = await caseOf(unmet(checks, more))
    expect(found).toMatchObject({ outcome: 'failed', message })
    expect(found).not.toHaveProperty('certain')
    expect(found).not.toHaveProperty('score')
  })

  test.each([
    ['alone', [refusal], {}],
    ['beside a dead judge', [refusal, deadJudge], {}],
    ['when no verdict could have met the threshold', [refusal, deadJudge], { testCase: { threshold: 0.6 } }],
  ])('is certain of a check that said no, %s', async (_, checks, more) => {
    expect(await caseOf(unmet(checks, more))).toMatchObject({ certain: true, message: refusal.reason, score: 0 })
  })

  test.each([
    [1, 'failed'],
    [0, 'passed'],
  ])('a pass that came from negating a dead judge of weight %d is %s', async (weight, outcome) => {
    const componentResults = [{ pass: true, reason: OUTAGE, assertion: { type: 'not-llm-rubric', weight } }]
    expect(await caseOf(row({ gradingResult: { componentResults } }))).toMatchObject({ outcome })
  })

  test('holds the rows to the totals', async () => {
    const stats = { successes: 1, errors: 1 }
    expect(reasonsOf(await readReport(report([row()], { stats })))).toEqual(['contradiction', 'incomplete'])
  })

  test.each([
    [401, ['incomplete']],
    [200, []],
  ])('tells an abort from a filter by the status %d', async (status, reasons) => {
    const rows = [row({ response: { metadata: { http: { status } } } })]
    expect(reasonsOf(await readReport(report(rows, { config: { tests: [{}, {}] } })))).toEqual(reasons)
  })

  test('accepts no tests where the default test asserts something', async () => {
    expect(reasonsOf(await readReport(report([row()], { config: { tests: [] } })))).toEqual([])
  })

  test("reads the Node API's bare summary, and JSON Lines of any length", async () => {
    expect(outcomes(await readReport(report([row()]).results))).toEqual(['passed'])
    expect(await readReport(asLines([row()]))).toMatchObject({ format: 'promptfoo', cases: [{ outcome: 'passed' }] })
    await expect(readReport(asLines([row(), { other: 1 }]))).rejects.toThrow('row 2 is not a promptfoo result')
  })
})

describe('the console', () => {
  const START = 'Starting evaluation eval-abc\nRunning 3 test cases (up to 4 at a time)...\n'
  const read = text => promptfooConsole.read(outputOf(text))

  test.each([
    'Results:\n  ✓ 1 passed (33.33%)\n  ✗ 1 failed (33.33%)\n  ✗ 1 error (33.33%)\n  2 cache hits (66.67%)\n',
    'Results: ✓ 1 passed, ✗ 1 failed, ✗ 1 error (33.33%)\n',
    'Successes: 1\nFailures: 1\nErrors: 1\nPass Rate: 33.33%\n',
  ])('reads the totals of %j', summary => {
    expect(read(START + summary)).toMatchObject([
      { finished: true, cases: [{ outcome: 'passed' }, { certain: true }, { causeUnknown: true }] },
    ])
  })

  test.each(['1,200', '1.200', '1\u202f200'])('reads a count written %s', count => {
    expect(read(`${START}Results:\n  ✓ ${count} passed (100%)\n  0 failed (0%)\n`)[0].cases).toHaveLength(1200)
  })

  test('lists cells column by column, and takes no variable or answer for a result', () => {
    const table = [
      '┌──┬──┬──┐',
      '│ q │ [a] {{q}} │ [b] {{q}} │',
      '├──┼──┼──┤',
      '│ [PASS] one │ [PASS] yes │ [ERROR] Timed │',
      '│   │ [FAIL] 429 │ out --- 401 │',
      '├──┼──┼──┤',
      '│ two │ [FAIL] 429 │ [PASS] yes │',
      '└──┴──┴──┘',
    ]
    const [run] = read(`${START}${table.join('\n')}\nResults: 2 passed, 1 failed, 1 error\n`)
    expect(run.cases.map(({ name, suite, message }) => [name, suite, message])).toEqual([
      ['[PASS] one', '[a] {{q}}', undefined],
      ['two', '[a] {{q}}', 'An assertion failed'],
      ['[PASS] one', '[b] {{q}}', 'Timed out'],
      ['two', '[b] {{q}}', undefined],
    ])
  })

  test('keeps runs apart, and one with no summary is unfinished', () => {
    const runs = read(`${START}${START}Results: 3 passed, 0 failed, 0 errors\nWriting output to a.json, a.html\n`)
    expect(runs).toMatchObject([{ finished: false }, { finished: true, reportPaths: ['a.json', 'a.html'], hints: [] }])
  })
})
