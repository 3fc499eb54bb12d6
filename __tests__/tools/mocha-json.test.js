import { mochaJson } from '../../src/tools/mocha/json.js'
import { brief } from '../support/brief.js'

const entry = (title, more) => ({ title, fullTitle: `Cart ${title}`, ...more })
const err = {
  message: 'fetch failed',
  stack: 'TypeError: fetch failed',
  cause: { syscall: 'connect', code: 'ECONNREFUSED' },
}
const reading = mochaJson.read({
  stats: { tests: 2, failures: 1, pending: 1 },
  failures: [entry('"before all" hook', { err })],
  passes: [entry('adds', { currentRetry: 1 })],
  pending: [entry('asks')],
})

test('reads the three lists', () => {
  expect(brief(reading)).toEqual(['failed Cart/"before all" hook', 'passed Cart/adds', 'skipped Cart/asks'])
  expect(reading.cases[1].flaky).toBe(true)
})

test('a failed hook is whole, and keeps its cause', () => {
  expect(reading.cases[0]).toMatchObject({
    whole: true,
    trace: 'TypeError: fetch failed\nCaused by: connect ECONNREFUSED',
  })
})
