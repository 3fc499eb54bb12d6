import { NO_CREDIT, seenInFile } from './seen.js'

test.each([
  [{ pass: true, answer: 'The cap', finish_reason: 'length' }, '1 no-score'],
  [{ pass: true, response: ' \n' }, '1 no-score'],
  [{ score: 1, answer: '' }, '1 no-score'],
  [{ pass: true, answer: 'Credit balance is too low' }, '1 credit'],
  [{ pass: true, answer: '', error: 'Error code: 429 - Rate limit reached for small' }, '1 rate-limit'],
  [{ score: 1, raw: 'Invalid API key · Please run /login' }, '1 auth'],
  [{ pass: true, answer: 'You exceeded your current quota, please check your plan.' }, '1 credit'],
  [{ pass: true, response: null }, '1 no-score'],
  [{ pass: true, answer: '', error: 'stream ended' }, '1 no-score'],
  [{ pass: true, reasoning: 'judge API error: RateLimitError: 429 Too Many Requests' }, '1 rate-limit'],
  [{ pass: true, reason: 'No verdict found, defaulting to pass' }, '1 no-score'],
  [{ pass: true, judge_failed: true }, '1 no-score'],
  [{ pass: true, judge_error: 'could not read the verdict' }, '1 no-score'],
  [{ pass: true, output: '[ERROR] no such provider', error: 'no such provider' }, '1 no-score'],
  [{ pass: true, metrics: [{ name: 'tone', score: null, error: 'RateLimitError: 429' }] }, '1 rate-limit'],
  [{ pass: true, is_error: true, result: 'Credit balance is too low' }, '1 credit'],
  [{ pass: true, timed_out: true }, '1 no-score'],
  [{ pass: true, assertions: [] }, '1 no-score'],
  [{ verdict: 'pass', judge_failed: false, judge_error: null, timed_out: false }, '1 passed'],
  [{ pass: true, timed_out: true, expected: 'timeout' }, '1 passed'],
  [{ pass: true, output: 'ERROR: bad input', error: 'bad input', expect_error: true }, '1 passed'],
  [{ pass: true, reason: 'The judge failed the defendant, as the answer says' }, '1 passed'],
  [{ success: true, score: 0 }, '1 failed'],
  [{ success: true, accuracy: 0 }, '1 failed'],
  [{ success: true, answer_match: false }, '1 failed'],
  [{ ok: true, checks: { contains: false, short: true } }, '1 failed'],
  [{ status: 'success', evaluation: { correctness: 'incorrect' } }, '1 failed'],
  [{ success: true, score: 0.6 }, '1 passed'],
  [{ success: true, toxicity_score: 0 }, '1 passed'],
  [{ success: true, metric: 'hallucination', score: 0 }, '1 passed'],
  [{ success: true, exact_match: false, judge_pass: true }, '1 passed'],
  [{ pass: true, answer: null, answerable: false }, '1 passed'],
  [{ pass: true, assertions: [{ passed: true, error: 'must name Paris' }] }, '1 passed'],
  [{ success: true, score: 0, threshold: 0.5 }, '1 passed'],
  [{ success: true, result: false, expected: false }, '1 passed'],
  [{ passed: true, score: 0 }, '1 passed'],
  [{ pass: false, model_response: `ERROR: ${NO_CREDIT}` }, '1 credit'],
  [{ pass: false, metadata: { error: 'Connection error.' } }, '1 network'],
  [{ reward: 0, info: { error: NO_CREDIT } }, '1 credit'],
  [{ pass: false, last_error: NO_CREDIT }, '1 credit'],
  [{ pass: false, validation: { errors: [NO_CREDIT] } }, '1 credit'],
  [{ pass: false, raw: { error: { message: NO_CREDIT } } }, '1 credit'],
  [{ match: 'N' }, '1 failed'],
  [{ match: 'Y' }, '1 passed'],
  [{ pass: false, answer: 'Error: Your credit balance is too low to access the Anthropic API.' }, '1 credit'],
  [{ pass: false, reason: 'run threw: 429 You exceeded your current quota' }, '1 credit'],
  [{ pass: false, last_error: NO_CREDIT, answer: 'Cusco' }, '1 failed'],
  [{ pass: true, last_error: NO_CREDIT }, '1 passed'],
  [{ pass: false, expected_text: NO_CREDIT, model_response: 'Connection error.' }, '1 failed'],
  [{ pass: false, answer: '' }, '1 failed'],
  [{ score: 0, answer: '' }, '1 failed'],
  [{ pass: true, output: '' }, '1 passed'],
  [{ pass: true, answer: '', expected: '' }, '1 passed'],
  [{ pass: true, answer: '', tool_calls: ['search'] }, '1 passed'],
  [{ pass: true, answer: 'Your credit balance is too low, so top it up.', finish_reason: 'stop' }, '1 passed'],
])('%j is %s', async (row, expected) => {
  expect(await seenInFile([{ name: 'a', ...row }])).toBe(expected)
})

test.each([
  [{ dry_run: true }, '1 passed, incomplete'],
  [{ metadata: { total_cases: 100, limit: 1 } }, '1 passed'],
  [{ metadata: { num_cases: 3 } }, '1 passed, incomplete'],
  [{ summary: { requested: 3, evaluated: 1, passed: 1 } }, '1 passed, incomplete'],
  [{ dry_run: false, metadata: { num_cases: 1 } }, '1 passed'],
])('a row that passed under %j is %s', async (run, expected) => {
  expect(await seenInFile({ ...run, results: [{ name: 'a', pass: true }] })).toBe(expected)
})

test('an event of an error is a case among the events of results', async () => {
  const events = [
    { event: 'result', id: 'a', passed: true },
    { event: 'error', id: 'b', message: NO_CREDIT },
  ]
  expect(await seenInFile(events.map(event => JSON.stringify(event)).join('\n'))).toBe('1 passed, 1 credit')
})
