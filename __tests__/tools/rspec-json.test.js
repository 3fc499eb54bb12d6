import { rspecJson } from '../../src/tools/rspec/json.js'
import { reasonsOf } from '../support/brief.js'

const read = messages =>
  rspecJson.read({
    messages,
    examples: [{ status: 'passed' }],
    summary: { example_count: 1, errors_outside_of_examples_count: 1 },
  })

test('an error outside the examples is read from the messages', () => {
  const reading = read(['Run options: x', '\nAn error occurred in an `after(:suite)` hook.\n\nIOError:\n  closed\n'])
  expect(reading.cases[1]).toMatchObject({ outcome: 'failed', whole: true, message: 'IOError: closed' })
  expect(reasonsOf(reading)).toEqual([])
})

test('one that only the summary counts is a contradiction', () => {
  expect(reasonsOf(read([]))).toEqual(['contradiction'])
})
