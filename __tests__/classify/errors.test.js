import { aCase, classified, labelOf, labelOfError, withPatterns } from './cases.js'

const REFUSED = 'Error: connect ECONNREFUSED 127.0.0.1:5432'

describe('an HTTP status', () => {
  const SENDERS = {
    provider: status => `Anthropic API error ${status}`,
    remote: status => `HTTP ${status} from https://api.example.com/rates`,
    unknown: status => `Request failed with status code ${status}`,
    own: status => `HTTP ${status} from http://127.0.0.1:3000/orders`,
  }

  test.each([
    [400, 'failed', 'failed', 'failed'],
    [401, 'auth', 'auth', 'failed'],
    [402, 'credit', 'credit', 'credit'],
    [403, 'auth', 'failed', 'failed'],
    [404, 'failed', 'failed', 'failed'],
    [408, 'network', 'failed', 'failed'],
    [429, 'rate-limit', 'rate-limit', 'rate-limit'],
    [499, 'failed', 'failed', 'failed'],
    [500, 'unavailable', 'failed', 'failed'],
    ...[502, 503, 504, 529].map(status => [status, 'unavailable', 'unavailable', 'unavailable']),
  ])('%i is %s from a provider, %s from elsewhere and %s from who knows where', (status, ...labels) => {
    expect(Object.values(SENDERS).map(text => labelOfError(text(status)))).toEqual([...labels, 'failed'])
  })

  test.each([
    ['HTTP/1.1 429', 'rate-limit'],
    ['urllib.error.HTTPError: HTTP Error 429', 'rate-limit'],
    ['{"statusCode": 429}', 'rate-limit'],
    ['the gateway returned 429', 'rate-limit'],
    ['Response status code does not indicate success: 402 (x).', 'credit'],
    ['Error: 429 status code (no body)', 'rate-limit'],
    ['HttpException 402', 'credit'],
    ['402 Payment Required', 'credit'],
    ['401 Unauthorized from http://api.example.com', 'auth'],
    ['API call error: 500 oops', 'unavailable'],
    ['Error code: 500', 'unavailable'],
    ['VertexAI gave HTTP 500', 'unavailable'],
    ['huggingface gave HTTP 500', 'unavailable'],
    ['status_code=429', 'rate-limit'],
    ['Error: 402.', 'credit'],
    ['402 (Payment Required)', 'credit'],
    ['Error: Missing API key header was accepted', 'failed'],
    ['disk usage: storage quota exceeded', 'failed'],
    ['Quota exceeded per minute and per_day at googleapis', 'credit'],
    ['HTTP 500 at http://127.0.0.1:8787/v1/chat/completions', 'unavailable'],
    ['PermissionDeniedError: 403 Country not supported', 'auth'],
    ['ApiError: {"error":{"code":500,"status":"INTERNAL"}}', 'unavailable'],
    ['Error: 500 {"error":{"type":"api_error"}}', 'unavailable'],
    ["fatal: unable to access 'http://127.0.0.1/a.git/': The requested URL returned error: 403", 'auth'],
    ['Error: 500 Oops\n    at generate (/app/node_modules/openai/core/error.js:1:1)', 'unavailable'],
    ['Error: 429 rows were lost', 'failed'],
    ['429 rows were lost', 'failed'],
    ['400 status code (no body)', 'failed'],
    ['An error occurred (404) when calling the HeadObject operation: Not Found', 'failed'],
    ["AxiosError: Request failed with status code 429\n  _header: 'POST /rates HTTP/1.1\\r\\n' +", 'rate-limit'],
    ['Error: 402.50 is not the total', 'failed'],
    ['status 503.5', 'failed'],
    ['exit code 4290', 'failed'],
    ['ValueError: 402', 'failed'],
    ['ValueError: the LLM returned 503 words', 'failed'],
    ['Total: 502 Euros', 'failed'],
    ['Error: unexpected status 503', 'failed'],
    ['health: got 503 Service Unavailable', 'failed'],
    ['HTTP 503 from http://localhost/', 'failed'],
    ['HTTP 503 from https://test.example.com/', 'unavailable'],
    ['HTTP 422 from the OpenAI API: too many requests in the batch', 'failed'],
    ['HTTP 422 from the OpenAI API: insufficient_quota', 'credit'],
    ["Error: 503 Service Unavailable\n> 3 | await get('http://localhost:3000')", 'failed'],
  ])('%j is %s', (text, label) => expect(labelOfError(text)).toBe(label))
})

test.each([
  'org.opentest4j.AssertionFailedError: no',
  'junit.framework.AssertionError',
  'expect.soft(locator).toBeVisible() failed',
  'expect(locator).toBeVisible() failed',
  'Snapshot `a 1` mismatched',
  'assert 1 == 2',
  'assertion `left == right` failed',
  'assertion failed: a',
  'Failed: DID NOT RAISE',
  'Assert.Equal() Failure',
  'Failed asserting that false is true.',
  'Received message:   "x"',
  'left : 1',
  'Expecting actual not to be null',
  '+ actual - expected',
  'total (-want +got):',
  '1 != 2',
  '1 !== 2',
  "TypeError: Cannot read properties of undefined (reading 'a')",
  "TypeError: f() missing 2 required keyword-only arguments: 'a' and 'b'",
  "KeyError: 'total'",
  'KeyError: key not found: "total"',
  "ValueError: 'x' is not a valid Status",
  'json.decoder.JSONDecodeError',
  'ZodError: [',
  "  Input should be a number [type=float, input_value='x']",
  "This model's maximum context length is 8192 tokens",
  'The response was filtered by the content management policy',
  'TypeError: Invalid URL',
  'Nock: Disallowed net connect',
  'a simulated network error',
  'an injected failure',
  'a mock error',
  'AssertFailedException',
  'ContextWindowExceededError',
  'Invalid value: 3',
])('an outage beside %j stays failed', line => {
  expect([labelOfError(`${REFUSED}\n${line}`), labelOfError(`${line}\n${REFUSED}`)]).toEqual(['failed', 'failed'])
})

test.each([
  [`want an answer, saw ${REFUSED}`, 'failed'],
  [`the total should be 2\n${REFUSED}`, 'failed'],
  ['expected 200 OK but it was HTTP 429', 'failed'],
  [`${REFUSED}, want a timeout`, 'failed'],
  [`${REFUSED}; but expected a timeout`, 'failed'],
  [`${REFUSED} should be retried`, 'failed'],
  ['Errno::ECONNREFUSED expected but nothing was raised.', 'failed'],
  ['Error: ECONNREFUSED was not handled', 'failed'],
  ['Error: the user is not rate limited', 'failed'],
  ['the model answered: Your credit balance is too low', 'failed'],
  ['the answer was: Your credit balance is too low', 'failed'],
  ["FileNotFoundError: No such file or directory: 'rate_limit_exceeded.json'", 'failed'],
  [`${REFUSED}\nYou may want to start it`, 'network'],
  [`${REFUSED}. You should start it`, 'network'],
  ['HTTP 429: you may want to slow down', 'rate-limit'],
  ['peer closed connection (received 0 bytes, expected 100)', 'network'],
  [
    'httpx.RemoteProtocolError: peer closed connection without sending complete message body (received 6 bytes, expected 500)\nopenai.APIConnectionError: Connection error.',
    'network',
  ],
  [`read 6 bytes, expected 500: ${REFUSED}`, 'failed'],
  [`${REFUSED} means that nothing listens there`, 'failed'],
  [`${REFUSED}, which usually means that it is down`, 'network'],
  [`\x1b[2mexpect(\x1b[22mreceived).\x1b[22mtoThrow()\n${REFUSED}`, 'failed'],
  ['Error: \x1b[31mconnect \x1b[1mECONNREFUSED', 'network'],
  [`could not save: ${REFUSED}`, 'network'],
  [`failed with error "${REFUSED}"`, 'network'],
  [`Error: no rates\n  [cause]: TypeError: x\n    [cause]: ${REFUSED}`, 'network'],
  [`>   raise effect\nE   ConnectionRefusedError`, 'failed'],
  [`>   self._execute_child(args)\nE   FileNotFoundError: [Errno 2] No such file or directory: 'jq'`, 'missing-tool'],
  [`>   open(path)\nE   FileNotFoundError: [Errno 2] No such file or directory: 'jq'`, 'failed'],
  [`>   self._execute_child(args)\nE   PermissionError: [Errno 13] Permission denied: 'jq'`, 'failed'],
  ['AssertionError: promise rejected "Error: Connection error." instead of resolving', 'network'],
  ['Error: expect(received).resolves.toBe()\nRejected to value: [TypeError: fetch failed]', 'network'],
  ['Error: expect(received).resolves.toBe()\nReceived: "Error: Connection error."', 'failed'],
  ['429 Quota exceeded for requests per minute at googleapis', 'rate-limit'],
  ['Invalid API key, limited per minute', 'auth'],
  [`${'a line\n'.repeat(99)}${REFUSED}`, 'network'],
  [`${'a line\n'.repeat(100)}${REFUSED}`, 'failed'],
  [`${'a '.repeat(1000)}${REFUSED}`, 'failed'],
])('words around a cause, %#', (text, label) => expect(labelOfError(text)).toBe(label))

describe('a blind case', () => {
  test('has the line that shows the cause as its message, and keeps its facts but not its score', () => {
    const facts = { file: 'a.js', line: 3, whole: true, weight: 2, calls: 1, assertions: 4 }
    const trace = `Error: no rates\n  Caused by: ${REFUSED}`
    expect(classified([aCase('failed', { ...facts, message: 'no rates', trace, score: 0 })])).toEqual([
      aCase('blind', { ...facts, reason: 'network', message: `Caused by: ${REFUSED}`, trace }),
    ])
  })

  test.each([
    [
      'API error: 401\n{"error":{"message":"Incorrect API key provided: \\"a\\".","type":"x"}}',
      'Incorrect API key provided: \\"a\\".',
    ],
    ["Error code: 529 - {'error': {'message': 'Overloaded'}}", 'Error code: 529 - Overloaded'],
    [
      'Error: 429 {"message":"No.","code":"insufficient_quota"}',
      'Error: 429 {"message":"No.","code":"insufficient_quota"}',
    ],
    ['{"message":"No.","code":"insufficient_quota"}', '{"message":"No.","code":"insufficient_quota"}'],
  ])("quotes a body's message where that shows the reason: %#", (message, evidence) => {
    expect(classified([aCase('failed', { message })])[0].message).toBe(evidence)
  })

  test('keeps a longer message as its trace', () => {
    const [long, short] = classified([`no rates\n${REFUSED}`, REFUSED].map(message => aCase('failed', { message })))
    expect([long.trace, short.trace]).toEqual([`no rates\n${REFUSED}`, undefined])
  })

  test('is found from a message that the trace leaves out', () => {
    expect(labelOfError(REFUSED, { trace: '    at save (a.js:1:1)' })).toBe('network')
  })

  test('is not found from a message that is only the first line of a transcript', () => {
    const message = `a_test.go:3: ${REFUSED}`
    expect(labelOfError(message, { trace: `${message}\na_test.go:4: no total` })).toBe('failed')
  })

  test('is never one whose tool says that a check did not hold', () => {
    expect(labelOfError(REFUSED, { certain: true })).toBe('failed')
  })
})

describe("DeepEval's assertion", () => {
  const metric = (score, error) =>
    `Bias (score: ${score}, threshold: 0.5, strict: False, error: ${error}, reason: None)`
  const label = (...metrics) => labelOfError(`AssertionError: Metrics: ${metrics.join(', ')} failed.`)

  test("has the judge's error as its cause", () => expect(label(metric('None', 'Connection error.'))).toBe('network'))
  test('is no-score for any other error', () => expect(label(metric('None', 'no verdict'))).toBe('no-score'))
  test('is failed for a low score', () => expect(label(metric(0.1, 'None'))).toBe('failed'))
  test('is failed for one beside an error', () =>
    expect(label(metric('None', REFUSED), metric(0, 'None'))).toBe('failed'))
  test('is not any text with no score', () => expect(labelOfError('AssertionError: a (score: None, b)')).toBe('failed'))
})

describe('a file that did not load', () => {
  const read = (message, facts) => classified([aCase('failed', { message, ...facts })])[0]

  test.each([
    ['collection failure', 'E   ValueError: no config', 'ValueError: no config'],
    ['  ● Test suite failed to run', 'SyntaxError: Unexpected token\nSee the docs', 'SyntaxError: Unexpected token'],
    ['ImportError while importing test module', 'E   ImportError: no name', 'ImportError: no name'],
    ['FAIL\tshop/pdf [build failed]', '', 'FAIL\tshop/pdf [build failed]'],
    ['● Test suite failed to run', '', '● Test suite failed to run'],
  ])('%s', (message, trace, evidence) => {
    expect(read(message, { trace })).toMatchObject({ reason: 'not-built', message: evidence, whole: true })
  })

  test("has its error, not the runner's notice, as its message", () => {
    const trace = "E   ModuleNotFoundError: No module named 'a'"
    const cases = ['collection failure', 'a is missing'].map(message =>
      aCase('blind', { reason: 'not-built', message, trace }),
    )
    expect(classified(cases).map(({ message }) => message)).toEqual([trace.slice(4), 'a is missing'])
  })

  test('has its deeper cause as its reason, and still stands for the file', () => {
    const trace = "E   KeyError: 'OPENAI_API_KEY'"
    expect(read('collection failure', { trace })).toMatchObject({ reason: 'auth', whole: true })
    expect(read(trace).whole).toBeUndefined()
  })

  test.each([
    ['SyntaxError: Unexpected token', true, 'not-built'],
    ['SyntaxError: Unexpected token', false, 'failed'],
    ['SyntaxError: Unexpected end of JSON input', true, 'failed'],
    ['Error: no SyntaxError', true, 'failed'],
    ['Test suite failed to run\nAssertionError: no', true, 'failed'],
    ['printed collection failure', true, 'failed'],
    ['collection failure was ignored', true, 'failed'],
  ])('%j, whole: %s, is %s', (message, whole, label) => expect(labelOfError(message, { whole })).toBe(label))

  test.each([
    ['not-built', REFUSED, 'network'],
    ['no-score', REFUSED, 'network'],
    ['resources', REFUSED, 'resources'],
    ['no-score', "Cannot find module 'a'", 'no-score'],
    ['not-built', 'undefined: pages', 'not-built'],
  ])("a reader's %s with %j is %s", (reason, message, label) => {
    expect(labelOf(classified([aCase('blind', { reason, message })])[0])).toBe(label)
  })
})

describe('blind-patterns', () => {
  const settings = withPatterns({ credit: /^AssertionError: wallet/, unavailable: /tenant \d+ is asleep|5432/ })

  test.each([
    ['Error: tenant 7 is asleep', 'unavailable'],
    ['AssertionError: wallet is empty', 'credit'],
    [REFUSED, 'unavailable'],
    ['Error: connect ECONNREFUSED', 'network'],
    ['AssertionError: Connection error.', 'failed'],
    ['>   wake("tenant 7 is asleep")\nE   ValueError: no', 'failed'],
  ])('%j is %s', (message, label) => expect(labelOfError(message, {}, settings)).toBe(label))
})

test.each([
  ...`ffmpeg ffprobe git docker kubectl helm terraform-1.19 protoc-25 pandoc pdflatex tesseract node python3 cargo jq`
    .split(' ')
    .map(name => [name, 'missing-tool']),
  ...['config', 'docker/app.env', 'git.log', 'data/node', "node' -> 'copy"].map(name => [name, 'failed']),
])('with no frames, Python not finding %j is %s', (name, label) => {
  expect(labelOfError(`FileNotFoundError: [Errno 2] No such file or directory: '${name}'`)).toBe(label)
})

test.each([
  ['402 Insufficient Balance', 'credit'],
  ['529 overloaded', 'unavailable'],
  ["RetryError: Max retries exceeded (Caused by ResponseError('too many 429 error responses'))", 'rate-limit'],
  ['Error: Unhandled case: rate_limit_error', 'failed'],
  ['The answer wrongly tells the user that their credit balance is too low.', 'failed'],
  ['The output says that the credit balance is too low.', 'failed'],
  ['Error: The response says that the credit balance is too low.', 'credit'],
])('%j is %s', (text, label) => expect(labelOfError(text)).toBe(label))

test.each([
  ['wrong total 3', 'failed'],
  ['totals differ', 'failed'],
  ['the total differs', 'failed'],
  ['the total does not match', 'failed'],
  ['created 3 orders', 'network'],
])('a Go test that says %j before an outage is %s', (said, label) => {
  const text = `a_test.go:10: ${said}\na_test.go:14: dial tcp 127.0.0.1:5432: connect: connection refused`
  expect(labelOfError(text)).toBe(label)
})

test.each([
  "TypeError: 'RateLimitError' object is not subscriptable",
  'TypeError: Object of type RateLimitError is not JSON serializable',
  "TypeError: unsupported operand type(s) for +: 'ConnectionRefusedError' and 'int'",
  'TypeError: Cannot convert Service Unavailable to a BigInt',
  'TypeError: no implicit conversion of Errno::ECONNREFUSED into String',
  'TypeError [ERR_INVALID_ARG_TYPE]: Received an instance of RateLimitError',
  'RangeError: Invalid time zone specified: Service Unavailable',
  "ValueError: 'Connection refused' is not in list",
  'java.net.MalformedURLException: no protocol: Service Unavailable',
  'ERROR:  invalid input syntax for type integer: "Too Many Requests"',
  'sqlite3.IntegrityError: UNIQUE constraint failed: errors.rate_limit_error',
  'error: the row (rate_limit_error) violates not-null constraint',
  'open testdata/overloaded_error.json: no such file or directory',
  'java.io.FileNotFoundException: rate_limit_error.yml (No such file or directory)',
  'cannot copy model_not_found.yaml to insufficient_quota.txt',
  "Custom function returned false\noutput.includes('rate limit exceeded')",
])('a bug that only names an outage stays failed: %s', text => expect(labelOfError(text)).toBe('failed'))

test.each([
  ['<html><head><title>502 Bad Gateway</title></head>', 'unavailable'],
  ['<html><head><title>Welcome</title></head>', 'failed'],
  ['Service Unavailable is the answer', 'failed'],
])('promptfoo, handed %j in place of JSON, is %s', (body, label) => {
  const error = `Error parsing response from http://127.0.0.1:8787/v1/chat/completions: "<h"... is not valid JSON`
  expect(labelOfError(`API call error: Error: ${error}. Received text: ${body}`)).toBe(label)
})

test.each([
  ['HTTP 502', 'unavailable'],
  ['HTTP 200', 'failed'],
])('promptfoo, with a body that it does not show and %s, is %s', (status, label) => {
  const error = `API call error: Error parsing response from https://llm.example.com/v1: Invalid JSON. ${status}.`
  expect(labelOfError(error)).toBe(label)
})

test.each([
  ['request failed with "Your credit balance is too low to access the Anthropic API."', 'credit'],
  ["the judge raised 'RateLimitError: slow down'", 'rate-limit'],
  ['case 3 ended in "429 You exceeded your current quota"', 'credit'],
  ['Error: the page shows "Rate limit reached for this plan"', 'failed'],
  ['429 Slow down, you are sending requests too fast', 'rate-limit'],
  ['gpt-4o-mini: 503 Please come back later', 'unavailable'],
  ['503 rows were lost', 'failed'],
  ["404 User 'bob' not found. Available users: none", 'failed'],
  ['API Error: 401 {"error":{"type":"authentication_error","message":"Invalid bearer token"}}', 'auth'],
])('in quotes or after a bare status, %j is %s', (text, label) => expect(labelOfError(text)).toBe(label))
