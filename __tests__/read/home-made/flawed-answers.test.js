import { seenInFile } from './seen.js'

test.each([
  [{ pass: true, answer: 'The cap', finish_reason: 'length' }, '1 no-score'],
  [{ pass: true, response: ' \n' }, '1 no-score'],
  [{ score: 1, answer: '' }, '1 no-score'],
  [{ pass: true, answer: 'Credit balance is too low' }, '1 credit'],
  [{ pass: true, answer: '', error: 'Error code: 429 - Rate limit reached for small' }, '1 rate-limit'],
  [{ score: 1, raw: 'Invalid API key · Please run /login' }, '1 auth'],
  [{ pass: true, answer: 'You exceeded your current quota, please check your plan.' }, '1 credit'],
  [{ pass: false, answer: '' }, '1 failed'],
  [{ score: 0, answer: '' }, '1 failed'],
  [{ pass: true, output: '' }, '1 passed'],
  [{ pass: true, answer: '', expected: '' }, '1 passed'],
  [{ pass: true, answer: '', tool_calls: ['search'] }, '1 passed'],
  [{ pass: true, answer: 'Your credit balance is too low, so top it up.', finish_reason: 'stop' }, '1 passed'],
])('%j is %s', async (row, expected) => {
  expect(await seenInFile([{ name: 'a', ...row }])).toBe(expected)
})
