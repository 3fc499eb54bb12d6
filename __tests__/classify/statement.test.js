import { statementOf } from '../../src/classify/statement.js'
import { OPTIONS } from '../support/options.js'

const REFUSED = 'ConnectionRefusedError: [Errno 111] Connection refused'
const CAUSE = 'The above exception was the direct cause of the following exception:'
const CONTEXT = 'During handling of the above exception, another exception occurred:'
const DIAL = 'dial tcp 127.0.0.1:5432: connect: connection refused'

const pytest = error => [
  'def test_a():',
  '    """Retries on a 429."""',
  '>   save()',
  `E   ${error}`,
  '',
  'a.py:3: Error',
]
const traceback = error => ['Traceback (most recent call last):', '  File "a.py", line 3', '    save()', error, '']
const testify = (...error) => [
  '    a_test.go:12: ',
  '        \tError Trace:\ta_test.go:12',
  ...error.map(line => `        \t${line}`),
  '        \tTest:       \tTestSave',
]

const check = table =>
  test.each(table)('%s', (_, lines, statement) =>
    expect(statementOf(lines.join('\n'), OPTIONS.tools)).toEqual(statement),
  )

describe('pytest', () => {
  check([
    ['only E lines', pytest(REFUSED), [REFUSED]],
    ['a message of several lines', ['E   ValueError: a', 'E', 'E   b', 'END   c', 'SEE   d'], ['ValueError: a', 'b']],
    ['a cause is kept', [...pytest('A'), CAUSE, ...pytest('B')], ['A', 'B']],
    ['a caught exception is not', [...pytest('A'), CONTEXT, ...pytest('B')], ['B']],
    ['nor are its causes', [...pytest('A'), CAUSE, ...pytest('B'), CONTEXT, ...pytest('C')], ['C']],
    ['nor its later lines', ['E   A', 'E   more', CONTEXT, ...pytest('B')], ['B']],
    [
      "a teardown's chain leaves the test's own error",
      [...pytest('A'), CAUSE, ...pytest('B'), ...pytest('C'), CONTEXT, ...pytest('D')],
      ['A', 'B', 'D'],
    ],
    [
      'an exception group',
      [
        '  + Exception Group Traceback (most recent call last):',
        '  |     save()',
        '  | Traceback (most',
        '  | ExceptionGroup: tasks',
        `    | ${REFUSED}`,
        '    | TimeoutError',
        'x = a | b',
      ],
      ['ExceptionGroup: tasks', REFUSED, 'TimeoutError'],
    ],
    ['a setup error', [`failed on setup with "${REFUSED}"`], [REFUSED]],
    ['the first line of one', ['failed on teardown with "ValueError: a', 'b"'], ['ValueError: a', 'b"']],
    ['captured output', ['ValueError: a', '------ Captured stdout call ------', REFUSED], ['ValueError: a']],
  ])
})

describe('a Python traceback', () => {
  check([
    ['no frames or source', traceback(REFUSED), [REFUSED]],
    ['indented as a whole', traceback(REFUSED).map(line => `    ${line}`), [REFUSED]],
    ['an indented message', [...traceback('A: x').slice(0, -1), '  y'], ['A: x', 'y']],
    ['what quotes it stays', ['Command failed', ...traceback('A')], ['Command failed', 'A']],
    ['a cause is kept', [...traceback('A'), CAUSE, '', ...traceback('B')], ['A', 'B']],
    [
      'a caught exception is not',
      [...traceback('A'), CAUSE, ' ', ...traceback('B'), CONTEXT, ...traceback('C')],
      ['C'],
    ],
    ["unittest's buffer", [...traceback('A'), 'Stdout:', REFUSED], ['A']],
  ])
})

describe('Go', () => {
  check([
    [
      'the last entry',
      ['=== RUN   TestA', `    a_test.go:10: ${DIAL}`, '    a_test.go:12: no total', '--- FAIL: TestA'],
      ['no total'],
    ],
    [
      'with its further lines',
      ['    a_test.go:12: open:', `        ${DIAL}`, '    a log', '        more log'],
      ['open:', DIAL],
    ],
    ['an earlier check', ['a_test.go:10: total 1, want 2', `a_test.go:12: ${DIAL}`], ['total 1, want 2']],
    ['an earlier diff', ['a_test.go:10: total:', '    got: 1', `a_test.go:12: ${DIAL}`], ['total:', 'got: 1']],
    [
      'a panic',
      [`    a_test.go:10: ${DIAL}`, 'panic: no total', '', 'goroutine 7:', '\t/app/a.go:3 +0x1'],
      ['no total'],
    ],
    ['a file named in a sentence', ['see a_test.go:10: there'], ['see a_test.go:10: there']],
    ["testify's NoError", testify('Error:      \tReceived unexpected error:', `            \t${DIAL}`), [DIAL]],
    ['the same, cut short', ['a_test.go:12:', '  Error: Received unexpected error:', `  ${DIAL}`], [DIAL]],
    ['no error wanted', [`a_test.go:12: expected no error, got ${DIAL}`], [`, got ${DIAL}`]],
    ['nil wanted', [`a_test.go:12: Save() = ${DIAL}, want nil`], [`Save() = ${DIAL}`]],
    ['a table test', [`a_test.go:12: error = ${DIAL}, wantErr false`], [`error = ${DIAL}`]],
  ])
})

describe('Rust', () => {
  check([
    ['from the panic on', ['a log', "thread 'a' (12) panicked at src/lib.rs:24:57:", 'no total'], ['no total']],
    ['the older form', ["  thread 'a' panicked at 'no total', src/lib.rs:2:5"], ["'no total', src/lib.rs:2:5"]],
    [
      "expect's message",
      ["thread 'a' panicked at a.rs:1:1:", 'db should be up: Os { code: 111 }'],
      ['Os { code: 111 }'],
    ],
    ['the same before a variant', ["thread 'a' panicked at a.rs:1:1:", 'it should be up: Io(x)'], ['Io(x)']],
    ["assert's message", ["thread 'a' panicked at a.rs:1:1:", 'it should say: refused'], ['it should say: refused']],
  ])
})

describe('RSpec', () => {
  const raised = ['  Failure/Error: save("429")', '', '  Errno::ECONNREFUSED:', '    Connection refused']
  check([
    ['an exception', [...raised, '  # ./a_spec.rb:17:in `new`'], ['Errno::ECONNREFUSED: Connection refused']],
    [
      'its cause',
      [...raised, 'Caused by:', 'Failure/Error: x'],
      ['Errno::ECONNREFUSED: Connection refused', 'Caused by:'],
    ],
    ['an exception with no message', ['Failure/Error: save', 'Timeout:'], ['Timeout:']],
    ['an expectation', ['Failure/Error: expect(a).to be(1), why', '  Said: connection refused', '  it said So:'], []],
    ['an expectation beside an exception', ['Got 1 failure and 1 other error:', ...raised], []],
    ['many of them', ['Got 12 failures:', ...raised], []],
  ])
})

describe('Bats', () => {
  const failed = command => ['# (in test file a.bats, line 3)', `#   \`${command}`]
  check([
    [
      "the command's last words",
      [...failed("jq .' failed with status 127"), '# a log', '# jq: not found'],
      ['jq: not found'],
    ],
    [
      'with their hint',
      [...failed("psql' failed"), 'a log', 'psql: refused', '\tIs it up?'],
      ['psql: refused', 'Is it up?'],
    ],
    ['only indented words', [...failed("psql' failed"), '   a', '   b'], ['a', 'b']],
    ['a check', [...failed(`[ "$status" -eq 0 ]' failed`), '# jq: not found'], []],
    ['a search', [...failed("shop | grep ok' failed"), '# jq: not found'], []],
    ['a command with a check in its name', [...failed("go test ./...' failed"), '# go: not found'], ['go: not found']],
  ])
})

describe('any runner', () => {
  test.each([
    '    at retry (/app/rate-limit.js:3:9)',
    ' ❯ test/a.test.js:10:38',
    '#12 /app/A.php(3): save()',
    '\t... 12 more',
    "./spec/a_spec.rb:17:in `initialize'",
    "from /app/a.rb:17:in 'save'",
    '/app/tests/ATest.php:23',
    'a.js:23:15',
    '    >  9 |   throw new Error("ECONNREFUSED")',
    '      10 |',
    '         |   ^',
    '● retries on ECONNREFUSED',
    'a.spec.js:9:1 › rate limit exceeded ───',
    'App\\ShopTest::testRetries with data set "connection refused"',
    'ShopTest::testRetries',
    'attachment #12: rate limited (image/png)',
    'Error Context: ../results/rate-limited/context.md',
    "  content: 'Your credit balance is too low',",
    "  'x-ratelimit-limit-requests': '500',",
    '2027-01-01 10:00:00 WARN connection refused',
    '[INFO] connection refused',
    'connection refused; retrying',
    'throw new Error("ECONNREFUSED")\n      ^^^',
    'Call log:\n  - connect ECONNREFUSED',
    '  Standard Output Messages:\n connection refused',
  ])('leaves out %j', line => expect(statementOf(`Error: a\r\n${line}`)).toEqual(['Error: a']))

  test.each([
    'Error: refused at 127.0.0.1:5432',
    '127.0.0.1:5432 refused',
    'a | b',
    'Error: no value: x',
    'Wait before retrying',
    'Error: no INFO',
    '2^8 failed ^',
    'Error: Stdout:',
    'Stdout: closed',
    'Stderr: closed',
    'Error in ShopTest::testRetries',
    'ShopTest::testRetries threw',
    'see Error Context: a',
    '^8 is odd',
    'it failed on setup with "a"',
    'a promise rejected "a" instead of resolving',
    'promise rejected "a" instead of resolving b',
    'Error: bad status: open',
    "so `a' failed",
    "`a' failed twice",
    "the thread 'a' panicked at once",
    'Error: expect(received).resolves.toBe()',
  ])('keeps %j', line => expect(statementOf(`Error: a\n${line}`)).toEqual(['Error: a', line]))

  check([
    [
      "Vitest's dump keeps only codes",
      ["Serialized Error: { prompt: 'rate limited', code: 'ECONNREFUSED', statusCode: 503 }"],
      ["code: 'ECONNREFUSED', statusCode: 503"],
    ],
    ['a dump with none', ['Serialized Error: { a: 1 }'], ['']],
    [
      'a rejection where a value was awaited',
      [
        'expect(received).resolves.toBe()',
        'Received promise rejected instead of resolved',
        'Rejected to value:  [Error: a]',
      ],
      ['Error: a'],
    ],
    ['a message alone', ['promise rejected "a" instead of resolving', 'ifError got unwanted exception: b'], ['a', 'b']],
    ['the same in Vitest', ['AssertionError: promise rejected "Error: a" instead of resolving'], ['Error: a']],
    ['ifError', ['AssertionError [ERR_ASSERTION]: ifError got unwanted exception: a b'], ['a b']],
    [
      'a stop reason',
      ['stop_reason: spend_cap', 'status: 503', 'status: not ok'],
      ['spend_cap', 'status: 503', 'status: not ok'],
    ],
  ])
})
