import { classify } from '../../src/classify/classify.js'
import { memoised } from '../../src/model/memoised.js'
import { outputOf } from '../support/output.js'
import { aCase, DEFAULTS, labelOf, withPatterns } from './cases.js'

const REFUSED = 'Error: connect ECONNREFUSED 127.0.0.1:5432'
const OVERLOADED = 'ERROR: Anthropic API error 529: Overloaded'

const run = (lines, cases = [], settings = DEFAULTS) => classify([cases], outputOf(lines.join('\n')), settings)
const tally = (...args) =>
  run(...args)
    .outside.map(({ reason, times }) => `${times} ${reason}`)
    .join(', ')

test.each([
  ['test/run.sh: line 8: expect_risk: command not found', 'missing-tool'],
  [`${REFUSED} ... okay then`, 'network'],
  ['sh: 1: jest: not found', 'missing-tool'],
  ['/usr/bin/python3: No module named pytest', 'missing-tool'],
  ["Error: Cannot find module 'jest-junit'", 'not-built'],
  [' Exception during run: SyntaxError: Unexpected token', 'not-built'],
  ['error[E0425]: cannot find function `render`', 'not-built'],
  ['OPENAI_API_KEY is not set', 'auth'],
  ['OPENAI_API_KEY is not set, using canned answers', 'auth'],
  [`sending notifications: ${REFUSED}`, 'network'],
  [`What is the capital of France? ${REFUSED}`, 'network'],
  [`Test 2: ${REFUSED}`, 'network'],
  ['Testing the shop... connection refused', 'network'],
  ['Running the shop failed: connection refused', 'network'],
  ['Checking the shop: openai.APIConnectionError', 'network'],
  ['while Testing: connection refused', 'network'],
  ['Cannot connect to the Docker daemon. Is the docker daemon running?', 'missing-tool'],
  ['  ✗ Missing OPENAI_API_KEY (openai:gpt-4o-mini)', 'auth'],
  ['Budget has been exceeded! Current cost: 26', 'credit'],
  ['25%|██▌ | 1/4 [00:03]Exception raised in Job[2]: RateLimitError(Error code: 429)', 'rate-limit'],
  ['Error: 429 Too Many Requests. Please retry in 20s', 'rate-limit'],
  ['WARNING LLM call failed: Error code: 503', 'unavailable'],
  [`✗ saves an order: ${REFUSED}`, 'network'],
  ['FAIL saves - openai.APIConnectionError', 'network'],
  [`{"name":"refunds","raw":"${OVERLOADED}"}`, 'unavailable'],
  ['{"answer":"","error":"connect ECONNREFUSED"}', 'network'],
  [`│ a question │ [ERROR] ${REFUSED} │`, 'network'],
  [`a log said ok > # - if (raise x) 1) FAIL name: | ${REFUSED}`, 'network'],
])('%j is %s', (line, reason) => expect(tally(['starting', line, 'done'])).toBe(`1 ${reason}`))

test.each([
  '  ok    reports jq: command not found',
  '  "raw": "Rate limit exceeded, please try again later."',
  '{"id":"connection refused","pass":true,"output":"It says \\"Rate limit exceeded\\"."}',
  `  ✓ shows ${REFUSED}`,
  `test shop::saves ... ${REFUSED}`,
  `console.log(${REFUSED})`,
  `shows ${REFUSED}...ok`,
  `PASS shows ${REFUSED}`,
  `[PASS] shows ${REFUSED}`,
  `test_a.py::test_b[${REFUSED}] PASSED`,
  `shows ${REFUSED} ... ok`,
  '  FAIL  retries on connection refused',
  'not ok 3 prints jq: command not found',
  '  12) retries on connection refused',
  '# bash: line 1: frobnicate: command not found',
  `+ echo ${REFUSED}`,
  `    throw new Error(${REFUSED})`,
  `      13 |   log(${REFUSED})`,
  `${REFUSED}; retrying`,
  `${REFUSED}; retry 2`,
  `attempt 1/3: ${REFUSED}`,
  `attempt 10 of 30: ${REFUSED}`,
  `  "answer": "${REFUSED}",`,
  `A: ${REFUSED}`,
  `│ a question │ [PASS] ${REFUSED} │`,
  `│ [ERROR] no grade │ ${REFUSED} │`,
  `  expected: ${REFUSED}`,
  'What does HTTP 429 mean?',
  'Q3: "Why was the connection refused?"',
  'Test 12/20: explain connection refused',
  'Running: handles HTTP 503',
  'Testing a connection refused by the peer...',
  '< connection refused',
  'warning: optional HF_TOKEN is not set',
  'SLACK_TOKEN is not set, notifications are off',
  'SLACK_TOKEN is not set, so no notification',
  'You are sending unauthenticated requests to the HF Hub. Please set a HF_TOKEN',
  '429 Rate limit reached',
  'Error: no total',
  'SyntaxError: Unexpected end of JSON input',
])('%j is no cause', line => expect(tally([line])).toBe(''))

test('there is one cause for each reason, with its first evidence, from both pipes', () => {
  const output = outputOf(`  ${REFUSED}\n${OVERLOADED}\n`, 'Error: socket hang up\n')
  expect(classify([], output, DEFAULTS).outside).toEqual([
    { reason: 'network', evidence: REFUSED, times: 2, fromUser: false },
    { reason: 'unavailable', evidence: OVERLOADED, times: 1, fromUser: false },
  ])
})

test('lines that differ in a time or an id are each counted, and one that differs in its status is told apart', () => {
  const lines = ['10:00:01.250 HTTP 429', '10:00:02.500 HTTP 429', '10:00:03.750 HTTP 404']
  expect(tally(lines)).toBe('2 rate-limit')
})

const CAUSED = 'The above exception was the direct cause of the following exception:'
const cell = `│ a question │ [ERROR] ${REFUSED} │`
test.each([
  [['TypeError: fetch failed', `  [cause]: ${REFUSED}`, "    code: 'ECONNREFUSED', error", REFUSED], 2],
  [['Error: no rates', `Caused by: ${REFUSED}`, 'Error: no rates', `Caused by: ${REFUSED}`], 2],
  [['httpx.ConnectError: x', CAUSED, '    except Exception as err:', 'openai.APIConnectionError', REFUSED], 2],
  [[REFUSED, 'Caused by: Error: no rates', `Caused by: ${REFUSED}`], 1],
  [[`Caused by: ${REFUSED}`, `a cause: ${REFUSED}`], 2],
  [[REFUSED, REFUSED, cell], 2],
  [[REFUSED, cell, cell, cell], 3],
])('an error counts once, however it is printed: %#', (lines, times) => expect(tally(lines)).toBe(`${times} network`))

test('a logged error is better evidence than a cell', () => {
  expect(run([cell, 'Error: socket hang up']).outside[0].evidence).toBe('Error: socket hang up')
})

test('a cause that a blind case has is not outside', () => {
  expect(tally([REFUSED, OVERLOADED], [aCase('failed', { message: REFUSED })])).toBe('1 unavailable')
})

test('blind-patterns match any line, and come before the same reason found without them', () => {
  const { outside } = run([REFUSED, '  ok tenant asleep', 'fine'], [], withPatterns({ network: /^ok tenant asleep$/ }))
  expect(outside).toEqual([{ reason: 'network', evidence: 'ok tenant asleep', times: 1, fromUser: true }])
})

describe('failures with no error of their own', () => {
  const unknown = Object.freeze(aCase('failed', { message: '', causeUnknown: true }))
  const wrong = aCase('failed', { message: 'no total' })
  const refused = aCase('failed', { message: REFUSED })

  test.each([
    [[unknown, unknown], [REFUSED, REFUSED], 'network network'],
    [[unknown], [REFUSED, REFUSED], 'network'],
    [[unknown, unknown], [REFUSED], 'failed failed'],
    [[unknown], [], 'failed'],
    [[unknown, wrong, unknown, aCase('passed')], [REFUSED, OVERLOADED], 'network failed unavailable passed'],
    [[refused, unknown], [REFUSED], 'network failed'],
    [[refused, unknown], [REFUSED, REFUSED], 'network network'],
    [[refused, refused, unknown], [REFUSED, OVERLOADED], 'network network unavailable'],
    [[{ ...unknown, certain: true }], [REFUSED], 'failed'],
  ])('are blind only if the output accounts for all: %#', (cases, lines, labels) => {
    expect(run(lines, cases).groups[0].map(labelOf).join(' ')).toBe(labels)
  })

  test.each([
    ['402 Insufficient Balance', 'credit'],
    ['insufficient_quota', 'credit'],
    ['out of credits', 'credit'],
    ['401 Unauthorized from openai', 'auth'],
    ['invalid x-api-key', 'auth'],
    ['Rate limit reached', 'rate-limit'],
    ['503 UNAVAILABLE', 'unavailable'],
    ['case 3: Overloaded', 'unavailable'],
    ['ECONNREFUSED', 'network'],
    ['q1: request timed out', 'network'],
    ['socket hang up', 'network'],
    ['spawn claude ENOENT', 'missing-tool'],
    ['write: no space left on device', 'resources'],
    ['timed out', 'failed'],
    ['Overloaded operators are fine', 'failed'],
  ])('take a bare message, so %j is %s', (line, label) => {
    const { groups } = classify([[], [aCase('passed'), unknown]], outputOf(line), DEFAULTS)
    expect(labelOf(groups[1][1])).toBe(label)
  })

  test('are counted over all reports', () => {
    const { groups, outside } = classify([[unknown], [unknown]], outputOf(REFUSED), DEFAULTS)
    expect(groups.flat().map(labelOf)).toEqual(['failed', 'failed'])
    expect(outside).toMatchObject([{ reason: 'network', times: 1 }])
  })

  test('take the error as their evidence', () => {
    expect(run([REFUSED], [unknown])).toMatchObject({ groups: [[{ message: REFUSED }]], outside: [] })
  })
})

test('a repeated text is worked out once, until too many others have come', () => {
  const seen = []
  const lengthOf = memoised(text => seen.push(text) && text.length)
  expect(['ab', 'c', 'ab'].map(text => lengthOf(text))).toEqual([2, 1, 2])
  expect(seen).toEqual(['ab', 'c'])
  for (let n = 0; n < 5000; n++) lengthOf(String(n))
  lengthOf('ab')
  expect(seen.at(-1)).toBe('ab')
})
