import { reasonsOf } from '../support/brief.js'
import { asLines, outcomes, readReport } from '../support/read-report.js'

const SPEC = { spec: { eval_name: 'capitals.dev.v0' } }
const FINAL = { final_report: { accuracy: 1 } }
const event = (type, data, id = 0) => ({ sample_id: `capitals.dev.${id}`, type, data })
const asked = id => event('sampling', { sampled: ['429 Too Many Requests'] }, id)

test.each([
  [[event('match', { correct: true }), event('metrics', { accuracy: 1, f1_score: 0.4 })], { outcome: 'passed' }],
  [[event('match', { correct: false }), event('match', { correct: true })], { outcome: 'failed', certain: true }],
  [[event('metrics', { choice: 'B', score: 0.5 })], { outcome: 'scored', score: 0.5 }],
  [[event('metrics', { choice: 'B', score: 0, metascore: true })], { outcome: 'scored', score: 1 }],
  [[event('metrics', { choice: '__invalid__', score: 0 })], { outcome: 'blind', reason: 'no-score' }],
  [
    [event('error', { type: 'APIError', message: 'Overloaded' })],
    { outcome: 'failed', message: 'APIError: Overloaded' },
  ],
  [[], { outcome: 'blind', reason: 'no-score' }],
])('a sample with the events %j', async (events, expected) => {
  const reading = await readReport(asLines([SPEC, FINAL, asked(), ...events]))
  expect(reading).toMatchObject({ cases: [{ suite: 'capitals.dev.v0', ...expected }], findings: [] })
})

test('a log with no final report is incomplete', async () => {
  const reading = await readReport(asLines([SPEC, event('match', { correct: true }), asked(1)]))
  expect(outcomes(reading)).toEqual(['passed'])
  expect(reasonsOf(reading)).toEqual(['incomplete'])
  expect(reasonsOf(await readReport(asLines([SPEC])))).toEqual(['incomplete'])
})
