import { reasonsOf } from '../support/brief.js'
import { outcomes, readReport } from '../support/read-report.js'

const file = (assertionResults, more) => ({ name: 'a.test.js', status: 'passed', assertionResults, ...more })
const vitest = (testResults, more) => readReport({ numTotalTests: 0, testResults, ...more })
const jest = (testResults, more) => vitest(testResults, { wasInterrupted: false, ...more })

test('`pending` is a skip to Jest, and an unfinished test to Vitest', async () => {
  const files = [file([{ status: 'passed' }, { status: 'pending' }])]
  expect(outcomes(await jest(files, { numTotalTests: 2 }))).toEqual(['passed', 'skipped'])
  expect(reasonsOf(await vitest(files, { numTotalTests: 2 }))).toEqual(['incomplete'])
})

test('an unknown status is a failure', async () => {
  expect(outcomes(await jest([file([{ status: 'exploded' }])]))).toEqual(['failed'])
})

test.each([{ invocations: 2 }, { failureMessages: ['Error: once'] }])('a pass with %j is flaky', async sign => {
  expect((await jest([file([{ status: 'passed', ...sign }])])).cases).toMatchObject([{ flaky: true }])
})

test('a file that did not load is one whole case', async () => {
  const message = "  \x1b[1m● \x1b[22mTest suite failed to run\n\n    Cannot find module 'x'"
  expect((await jest([file([], { status: 'failed', message })])).cases).toMatchObject([
    { outcome: 'blind', reason: 'not-built', whole: true, message: "Cannot find module 'x'" },
  ])
})

test("a failed test's repeat in Jest's message is no second case, but a failed hook is", async () => {
  const tests = [{ status: 'failed', failureMessages: ['Error: no'] }]
  const withMessage = message => jest([file(tests, { status: 'failed', message })])
  expect(outcomes(await withMessage('● adds\n\nno'))).toEqual(['failed'])
  expect((await withMessage('● adds\n\nno\n● Test suite failed to run\n\nteardown')).cases[1]).toMatchObject({
    whole: true,
    message: 'teardown',
  })
})

test("vitest-evals gives a score, and keeps the model's answer out", async () => {
  const failureMessages = ['AssertionError: Score: 0.10 below threshold: 0.80\n\nOutput: 429 Too Many Requests']
  const meta = { eval: { avgScore: 0.1, thresholdFailed: true } }
  const { cases } = await vitest([file([{ status: 'failed', failureMessages, meta }])])
  expect(cases).toMatchObject([{ score: 0.1, certain: true }])
  expect(JSON.stringify(cases)).not.toContain('429')
})

test.each([
  [[{ score: null }], 'blind', undefined],
  [[{ score: null }, { score: 0 }], 'failed', 0],
])('vitest-evals, with scores of %j, gives a case that is %s', async (scores, outcome, score) => {
  const meta = { eval: { scores, avgScore: 0, thresholdFailed: true } }
  const { cases } = await vitest([file([{ status: 'failed', failureMessages: ['AssertionError: Score: 0.00'], meta }])])
  expect(cases.map(found => [found.outcome, found.score])).toEqual([[outcome, score]])
})

test.each([{ numTotalTestSuites: 2 }, { wasInterrupted: true }])('Jest stopped early: %j', async header => {
  expect(reasonsOf(await jest([file([{ status: 'passed' }])], header))).toEqual(['incomplete'])
})
