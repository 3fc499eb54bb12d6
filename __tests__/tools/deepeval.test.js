import { reasonsOf } from '../support/brief.js'
import { outcomes, readReport } from '../support/read-report.js'

const met = { name: 'Relevancy', threshold: 0.5, success: true, score: 0.9 }
const low = { name: 'Relevancy', threshold: 0.5, success: false, score: 0.2, reason: 'It talks of a 429' }
const errored = { name: 'Faithfulness', threshold: 0.5, success: false, error: 'Error code: 429' }
const run = (testCases, more) => ({ testCases, metricsScores: [], ...more })

test.each([
  ['a pass', true, [met], { outcome: 'passed', score: 0.9 }],
  ['a pass beside a flaky metric', true, [met, { ...low, flaky: true }], { outcome: 'passed' }],
  ['a low score', false, [low], { certain: true, message: expect.stringContaining('scored 0.2 against') }],
  ['a low score beside an error', false, [errored, low], { certain: true }],
  ['a null score', false, [{ ...low, score: null }], { outcome: 'blind', reason: 'no-score' }],
  ['skipped metrics', undefined, undefined, { outcome: 'blind', reason: 'no-score' }],
  ['a pass with no metric', true, [], { outcome: 'blind', reason: 'no-score' }],
])('%s', async (_, success, metricsData, expected) => {
  expect((await readReport({ testRunData: run([{ success, metricsData }]) })).cases).toMatchObject([expected])
})

test('an ignored error is left open to classifying', async () => {
  const { cases } = await readReport(run([{ name: 'q', success: false, metricsData: [met, errored] }]))
  expect(cases).toEqual([{ name: 'q', suite: '', outcome: 'failed', message: errored.error }])
})

test('conversations count, and the totals are checked', async () => {
  const passing = [{ success: true, metricsData: [met] }]
  const reading = await readReport(run(passing, { conversationalTestCases: passing, testPassed: 2, testFailed: 1 }))
  expect(outcomes(reading)).toEqual(['passed', 'passed'])
  expect(reasonsOf(reading)).toEqual(['contradiction', 'incomplete'])
})

test('the link to an uploaded run is a companion', async () => {
  expect(await readReport({ testRunLink: 'https://example.com/run' })).toMatchObject({ kind: 'companion' })
})
