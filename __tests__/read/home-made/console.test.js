import { userPattern } from '../../../src/settings/patterns.js'
import { NO_CREDIT, readPrinted, seenPrinted } from './seen.js'

const REFUSED = "curl: (7) Failed to connect to localhost port 8080 after 0 ms: Couldn't connect to server\n"

describe('a line for each case', () => {
  test.each([
    '  ok    a\n  ok    b\n  FAIL  c (want 1, got 2)\n',
    'PASS: a\nPASS: b\nFAIL: c\n',
    'pass  a\npass  b\nfail  c\n',
    '[ OK ] a\n[ OK ] b\n[FAIL] c\n',
    '\x1b[32m✓\x1b[0m a\n✓ b\n✗ c\n    expected: 1\n    actual: 2\n',
    '✅ PASS a\n✅ PASS b\n❌ FAIL c\n',
    'a ... ok\nb ... ok\nc ... FAILED\n',
    'Testing a... passed\nTesting b... passed\nTesting c... failed\n',
    'a: PASS\nb: PASS\nc: FAIL - wrong city\n',
    'parses a      [PASS]\nparses b      [PASS]\nparses c      [FAIL]\n',
    'a ✓\nb ✓\nc ✗\n',
    'test_a PASSED\ntest_b PASSED\ntest_c FAILED\n',
    '[1/3] a: PASS (0.2s)\n[2/3] b: PASS (0.2s)\n[3/3] c: FAIL (0.3s)\n',
    '2027-01-02 10:00:00,123 INFO PASS a\n2027-01-02 10:00:01,123 INFO PASS b\n2027-01-02 10:00:02,123 ERROR FAIL c\n',
    '| case | result |\n|---|---|\n| a | PASS |\n| b | PASS |\n| c | FAIL |\n',
    'case   correct   ms\n-----  -------  --\na      True      3\nb      True      4\nc      False     5\n',
    '✓ a\n✓ b\n✗ c\n\nFailures:\n  ✗ c: wrong city\n',
    '✓ a\n✓ b\n✗ c\n\nFailures:\n✗ c: wrong city\n\n2 passed, 1 failed\n',
    '✓ Server started\n✓ a\n✓ b\n✗ c\n2 passed, 1 failed\n❌ 1 test failed\n',
    'PASS   a\nPASS   b\nERROR  c: list index out of range\n',
    'PASS a\nPASS a\nFAIL a\n',
    'PASS a\nPASS b\nFailed: c\n',
    'Test 1 passed\nTest 2 passed\nTest 3 failed\n',
    '✅ Test 1 passed\n✅ Test 2 passed\n❌ Test 3 failed: wrong city\n',
    'a: ok\nb: ok\nc: MISMATCH\n',
    'a: ok\nb: ok\nc: failed with 3\n',
    'a ... ok\nb ... ok\nc ... Error: list index out of range\n',
    '✓ a\n✓ b\n1 test(s) failed\n',
    '✓ a\n✓ b\nFailures: 1\n',
  ])('%j', async text => {
    expect(await seenPrinted(text)).toBe('2 passed, 1 failed')
    expect(await seenPrinted('', text)).toBe('2 passed, 1 failed')
  })

  test.each([
    ['ok  prints FAIL for a bad sum\nok  says 3 passed, 1 failed\nok  parses 3/4\nok  status: FAIL\n', '4 passed'],
    ['PASS a\nERROR: cannot parse the fixture, as expected\nPASS b\n2 passed, 0 failed\n', '2 passed'],
    ['attempt 1... failed\nPASS a\n', '1 passed'],
    ['PASS a\nSKIP b (not on Linux)\n1/2 passed\n', '1 passed, 1 skipped'],
    ['PASS a\nSKIP b: OPENAI_API_KEY is not set\n', '1 passed, 1 auth'],
    ['PASS a\nFAIL retries on connect ECONNREFUSED 127.0.0.1:5432\n', '1 passed, 1 failed'],
    ['PASS a\nFAIL b: connect ECONNREFUSED 127.0.0.1:5432\n', '1 passed, 1 network'],
    ['PASS a\nFAIL b (want ok, got connect ECONNREFUSED 127.0.0.1:5432)\n', '1 passed, 1 failed'],
    [`PASS a\nFAIL b\n    ${NO_CREDIT}\n`, '1 passed, 1 credit'],
    [`PASS a\nFAIL b\n    expected: Paris\n    got: ${NO_CREDIT}\n`, '1 passed, 1 failed'],
    [`PASS a\nFAIL b\n    expected: Paris\n    got: ERROR: ${NO_CREDIT}\n`, '1 passed, 1 credit'],
    [`PASS a\nb: ERROR - ${NO_CREDIT}\n1 passed, 0 failed, 1 errors\n`, '1 passed, 1 credit'],
    [`a: PASS\nb: ERROR - ${NO_CREDIT}\n1/1 passed\n`, '1 passed, 1 credit'],
    ['✅ a  llm_calls=1\n✅ b  llm_calls=0\n', '1 passed, 1 no-calls'],
    ['✅ a  llm_calls=1  llm_errors=1\n✅ b  llm_calls=1  llm_errors=1\n', '2 no-calls, dependency-down'],
    ['❌ OPENAI_API_KEY is not set\n', '1 auth'],
    ['Testing docs... 4/4\nTesting triage... ', '4 passed, incomplete'],
    ['Testing a...\n  PASS\nTesting b...\n  FAIL\n', '1 passed, 1 failed'],
    ['PASS a\nFAIL b\n1c1\n< connect ECONNREFUSED 127.0.0.1:5432\n', '1 passed, 1 failed'],
    ['[auth] PASS a\n[auth] FAIL b\nc FAILED with code 3\n', '1 passed, 2 failed'],
    ['ok  a\nSmoke run ended 1 passed 2 failed, see the log\n', '1 passed, 2 failed'],
    ['✓ connected\n✓ dataset is valid\n0/0 passed\n', 'nothing'],
    [
      `❌ a  drift  llm_calls=1  llm_errors=1\n✅ b  drift  llm_calls=1  llm_errors=0\n${NO_CREDIT}\n`,
      '1 passed, 1 credit',
    ],
    ['Running 3 checks\nPASS a\nPASS b\n', '2 passed, incomplete'],
    ['[1/3] PASS a\n[2/3] PASS b\n', '2 passed, incomplete'],
  ])('%j is %s', async (text, expected) => expect(await seenPrinted(text)).toBe(expected))

  test('errors on the other pipe explain bare failures only if there are enough of them', async () => {
    expect(await seenPrinted('FAIL a\nFAIL b\n', REFUSED.repeat(2))).toBe('2 network')
    expect(await seenPrinted('FAIL a\nFAIL b\n', REFUSED)).toBe('2 failed')
  })

  test('a failure keeps its name apart from its message', async () => {
    const [{ cases }] = await readPrinted('  ok    a\n  FAIL  rates rm as high (want high, got low)\n')
    expect(cases.at(-1)).toMatchObject({ name: 'rates rm as high', message: 'want high, got low' })
  })
})

describe('totals', () => {
  test.each([
    '8 passed, 2 failed',
    '=== Results: 8 passed, 2 failed (10 total) in 3.2s ===',
    '✅ 8 passed  ❌ 2 failed',
    'Passed: 8, Failed: 2',
    'Tests run: 10 | Passed: 8 | Failed: 2',
    'PASS=8 FAIL=2',
    'passed 8, failed 2',
    'Total:  10\nPassed: 8\nFailed: 2',
    '✅ Passed: 8\n❌ Failed: 2',
    'PASS: 8\nFAIL: 2',
    '10 tests, 2 failures',
    'Ran 10 checks, 2 failed.',
    'Ran 10 tests: 8 passed, 2 failed',
    '8/10 passed',
    '8 / 10 scenarios passed (80.0%)',
    'Passed 8 of 10 tests',
    'Passed: 8/10\nFailed: 2/10',
    'FAILED: 2 of 10 checks failed',
    '8 out of 10 correct',
    'TOTAL 8/10',
    'Accuracy: 80.0% (8/10)',
    'Pass rate: 8/10 = 0.80',
    'Done. 8 ok, 2 failed.',
    'Eval finished with 8/10 passed',
    '8 passed\n2 failed',
    '8 passed, 2 failed\nPass rate: 8/10',
    '4 passed, 1 failed\n4 passed, 1 failed',
    '5 passed, 0 failed\n3 passed, 2 failed\nTotal: 8 passed, 2 failed',
    '5 passed, 0 failed\n3 passed, 2 failed\n8 passed, 2 failed',
    'Passed: 3\nFailed: 2\nPassed: 5\nFailed: 0',
    'unit: 5 passed, 0 failed\nintegration: 3 passed, 2 failed\n8/10 passed',
  ])('%j', async text => expect(await seenPrinted(`${text}\n`)).toBe('8 passed, 2 failed'))

  test.each([
    ['All 1,200 tests passed!', '1200 passed'],
    ['3 passed, 0 failed, 2 skipped', '3 passed, 2 skipped'],
    ['3 passed, 0 failed, 5 total', '3 passed, incomplete'],
    ['ok  a\nFAIL  b\nall clean', '1 passed, 1 failed, contradiction'],
    ['FAIL: b\n✅ All tests passed!', '1 failed, contradiction'],
    ['ok  a\nFAIL  b\n1 passed, 0 failed', '1 passed, 1 failed, contradiction'],
    ['ok  a\nok  b\nResult: FAIL', '2 passed, contradiction'],
    ['ok  a\nok  b\n2 passed, 1 failed', '2 passed, 1 failed'],
    ['ok  a\nok  b\n0 passed, 0 failed', '2 passed'],
    ['Some tests failed', '1 failed'],
  ])('%j is %s', async (text, expected) => expect(await seenPrinted(`${text}\n`)).toBe(expected))

  test('0 passed, 0 failed is a run with no cases', async () => {
    expect(await readPrinted('0 passed, 0 failed\n')).toMatchObject([{ cases: [], homeMade: true }])
  })
})

describe('a line for each suite', () => {
  const progress = 'Testing docs... 4/4\nTesting triage... 3/4\n'
  const table = '│ ✅ docs    │ 4/4 (100%) │\n│ ⚠️ triage  │  3/4 (75%) │\n│ TOTAL      │  7/8 (88%) │\n'

  test.each([
    ['', progress],
    [table, ''],
    [table, progress],
    [`${table}\n✗ triage / boundary\nError code 429 means that the rate limit is exceeded\n`, progress],
    ['docs: solved in 4 of 4 trials\ntriage: solved in 3 of 4 trials\n', ''],
    ['docs     4/4   PASS\ntriage   3/4   FAIL\n1/2 skills passed\n', ''],
    ['Skill    Passed   Failed\ndocs     4        0\ntriage   3        1\nTotal    7        1\n', ''],
    ['| skill | pass | total |\n|--|--|--|\n| docs | 4 | 4 |\n| triage | 3 | 4 |\n', progress],
    ['[docs] 4/4 passed\n[triage] 3/4 passed\n', ''],
  ])('%j and %j', async (stdout, stderr) => {
    expect(await seenPrinted(stdout, stderr)).toBe('7 passed, 1 failed')
    const [{ cases }] = await readPrinted(stdout, stderr)
    expect(cases.map(({ suite }) => suite)).toEqual([...Array(4).fill('docs'), ...Array(4).fill('triage')])
  })

  test.each(['Testing coverage... 3/4', 'Testing summary... 3/4', 'Testing b... 3/4 ✗ boundary'])(
    '%s is a suite like any other',
    async line => {
      expect(await seenPrinted(`Testing docs... 4/4\n${line}\n`)).toBe('7 passed, 1 failed')
    },
  )

  test.each(['test-coverage   3/4', 'test-summary   3/4', 'b   3/4 - missed one'])(
    '%s counts among lines like it',
    async line => {
      expect(await seenPrinted(`docs   4/4\n${line}\n`)).toBe('7 passed, 1 failed')
    },
  )

  test('each failure has the error that stands under it', async () => {
    const text = `docs... 0/2\ntriage... 2/2\n\n✗ docs / a\nERROR: ${NO_CREDIT}\n\n✗ docs / b\n{"skill":null}\n`
    expect(await seenPrinted(text)).toBe('2 passed, 1 failed, 1 credit')
  })

  test('a total that hides a suite is a contradiction', async () => {
    expect(await seenPrinted('TOTAL 8/8\n', progress)).toBe('7 passed, 1 failed, contradiction')
  })

  test('a suite whose line has no figures does not vanish', async () => {
    expect(await seenPrinted('', `Testing docs... 4/4\nTesting triage... ERROR: ${NO_CREDIT}\n`)).toBe(
      '4 passed, 1 credit',
    )
  })
})

test.each([
  'No skills changed. Nothing to evaluate.',
  '✅ No skills changed, nothing to do',
  'All tests passed',
  'OK',
  '✓ 34 modules transformed.\n✓ built in 1.20s',
  'Starting db... ok\nConnecting... OK\nall good',
  'HTTP/1.1 200 OK\nHTTP/1.1 200 OK',
  'About 3/4 of the answers passed through the cache',
  'We used 3/4\nThey used 1/2',
  'Evaluating: 100%|██████████| 4/4 [00:00<00:00, 79.12it/s]',
  'Processing... 10/10\nUploading... 3/3',
  'Epoch 1/2\nEpoch 2/2',
  'a.txt... 1/3\nb.txt... 2/3\nc.txt... 3/3',
  'Started: 12/25/2026\nEnded: 01/02',
  'lines: 45/50\nbranches: 10/20',
  'coherence   88\nScore: 86/100',
  'NAME   READY   STATUS\napi    1/1     Running\ndb     1/1     Running',
  'Failed to fetch the cache, going on\nFAILED to lock',
  "+ echo '5 passed, 0 failed'",
  'retries: 3\nelapsed: 4.2',
  '{"status":"ok"}\n{"status":"ok"}',
  '{"level":"info","name":"a","ok":true}\n{"level":"info","name":"b","ok":true}',
])('%j is no run', async text => expect(await readPrinted(`${text}\n`)).toEqual([]))

describe('JSON on stdout', () => {
  const rows = [
    { name: 'a', pass: true },
    { name: 'b', pass: false, error: NO_CREDIT },
  ]
  const pretty = JSON.stringify({ passed: 1, total: 2, results: rows }, null, 2)

  test.each([
    pretty,
    `> app@1.0.0 eval\n[info] starting\n${pretty}\nDone in 3s\n`,
    `a: PASS\nb: FAIL\n${pretty}\n1/2 passed\n`,
    JSON.stringify(rows, null, 2),
    `loading\n${JSON.stringify(rows)}\n`,
    `${JSON.stringify(rows[0])}\nwaiting\n${JSON.stringify(rows[1])}\n`,
    `[${JSON.stringify(rows[0])},\n ${JSON.stringify(rows[1])}]\n`,
    `[\n${JSON.stringify(rows[0])},\n${JSON.stringify(rows[1])}\n]\n`,
    `${JSON.stringify({ model: 'm' }, null, 2)}\n${pretty}`,
  ])('%j', async text => expect(await seenPrinted(text)).toBe('1 passed, 1 credit'))

  test('a document cut at any byte never passes', async () => {
    const whole = JSON.stringify(
      {
        results: [
          { name: 'a', pass: true },
          { name: 'b', pass: true },
        ],
      },
      null,
      2,
    )
    for (let length = 1; length < whole.length; length++) {
      expect(await seenPrinted(whole.slice(0, length), 'Testing docs... 2/2\n')).toMatch(/unreadable-report/)
    }
  })

  test('rows are read on stderr too, but a log there is not', async () => {
    expect(await seenPrinted('', `${pretty}\n`)).toBe('1 passed, 1 credit')
    expect(await seenPrinted('', '{"name":"a","ok":true}\n{"name":"b","ok":true}\n')).toBe('nothing')
  })

  test('passing JSON does not hide FAIL lines', async () => {
    expect(await seenPrinted('FAIL a\n{"passed": 3, "failed": 0}\n')).toMatch(/1 failed/)
  })

  test("a service's answer is no case beside a harness's lines", async () => {
    expect(await seenPrinted('{"status":"error"}\nPASS a\n{"ok":false}\nPASS b\n')).toBe('2 passed')
  })

  test("a known tool's JSON is read as that tool's", async () => {
    const ctrf = {
      reportFormat: 'CTRF',
      results: { tool: { name: 't' }, summary: { tests: 1 }, tests: [{ name: 'a', status: 'passed' }] },
    }
    expect(await readPrinted(`starting\n${JSON.stringify(ctrf)}\n`)).toMatchObject([
      { format: expect.stringMatching(/CTRF/) },
    ])
  })
})

describe('counters', () => {
  test.each([
    'embed_calls: 1,098\nerrors: 1,098\n',
    '  Embed calls:  98\n  Errors:       98\n',
    'summary: chat_calls=3 embed_calls=98 errors=98\n',
    '{"embed_calls": 98, "errors": 98}\n',
  ])('%j', async text => expect(await seenPrinted(text)).toBe('dependency-down'))

  test('require makes any counter worth keeping', async () => {
    expect(await readPrinted('accuracy: 0.93\n', '', { require: ['accuracy > 0.9'] })).toMatchObject([
      { counters: { accuracy: 0.93 } },
    ])
  })
})

describe('line-pattern', () => {
  test.each([
    [
      '^(?:(?<pass>GOOD)|(?<fail>BAD)) (?<name>\\S+)(?: n=(?<calls>\\d+))?',
      'GOOD a n=1\nGOOD b n=0\nBAD c\nFAIL d\n',
      '1 passed, 1 failed, 1 no-calls',
    ],
    ['^(?<name>\\w+) => (?<pass>true|false)', 'a => true\nb => false\n', '1 passed, 1 failed'],
    ['^(?<name>\\w+) is (?:(?<pass>fine)|\\w+)', 'a is fine\nb is off\n', '1 passed, 1 failed'],
    ['^case (?<name>\\w+)(?<fail> broke)?', 'case a\ncase b broke\n', '1 passed, 1 failed'],
    ['^(?<fail>BAD) (?<name>\\S+)', `BAD a: ${NO_CREDIT}\n`, '1 credit'],
    ['^hits (?<passed>\\d+) misses (?<failed>\\d+)', 'hits 3 misses 1\nhits 3 misses 1\n', '6 passed, 2 failed'],
    ['^(?<name>\\w+) got (?<passed>\\d+) in (?<total>\\d+)', 'x got 1 in 2\ny got 2 in 2\n', '3 passed, 1 failed'],
    ['^(?:(?<passed>\\d+) fine|(?<skipped>\\d+) left)', '3 fine\n1 left\n', '3 passed, 1 skipped'],
    ['^(?:(?<pass>GOOD)|(?<skipped>LATER)) (?<name>.+)', 'GOOD a\nLATER b\n', '1 passed, 1 skipped'],
    ['^(?<pass>GOOD)', '5 passed, 0 failed\n', 'nothing'],
  ])('%s', async (source, text, expected) => {
    expect(await seenPrinted(text, '', { linePattern: await userPattern(source) })).toBe(expected)
  })
})

describe("line-pattern inside a known runner's lines", () => {
  const run = summary => `===== test session starts =====\ncollected 3 items\n\nGOOD a\n${summary}`
  const read = async text => readPrinted(text, '', { linePattern: await userPattern('^(?<pass>GOOD) (?<name>.+)') })

  test('overrules that reader, and says so', async () => {
    expect(await read(run(''))).toMatchObject([
      { format: 'pytest', cases: [], finished: true, detail: 'overruled by line-pattern' },
      { cases: [{ name: 'a' }] },
    ])
  })

  test('keeps a failure that it does not see', async () => {
    const [{ cases }] = await read(run('===== 1 failed, 2 passed in 0.01s =====\n'))
    expect(cases.filter(({ outcome }) => outcome === 'failed')).toHaveLength(1)
  })
})

describe('beside a known runner', () => {
  const unittest =
    '..\n----------------------------------------------------------------------\nRan 2 tests in 0.001s\n\nOK\n'

  test.each([
    'FAIL: checksum mismatch\n',
    'FAIL src/cart.test.js\nFAIL: again\n',
    '3 passed, 1 failed\n',
    '✓ a\n✓ b\n',
    'a: 1/2\nb: 1/3\n',
    '{"name":"a","ok":false}\n',
  ])("what may be a test's log, %j, is handed on as such or not at all", async log => {
    const scripts = (await readPrinted(log, unittest)).filter(({ homeMade }) => homeMade)
    expect(scripts.filter(({ mayBeLog }) => !mayBeLog)).toEqual([])
    expect(scripts.length > 0).toBe(/fail|1\/2/i.test(log))
  })

  test.each([
    ['ok    a\nFAIL  b\n', '3 passed, 1 failed'],
    ['ok    a\nFAIL: b\n1 passed, 1 failed\n', '3 passed, 1 failed'],
    ['ok    a\n1 passed, 0 failed\n', '3 passed'],
    ['Testing docs... 1/2\nTesting triage... 2/2\n', '5 passed, 1 failed'],
  ])('a harness that prints %j counts too', async (text, expected) => {
    expect(await seenPrinted(text, unittest)).toBe(expected)
    expect(await seenPrinted('', unittest + text)).toBe(expected)
  })

  test("after the runner's summary on its own pipe, a lone FAIL line is no test's log", async () => {
    expect(await seenPrinted('', `${unittest}FAIL: b\n`)).toBe('2 passed, 1 failed')
  })

  test('make around a harness changes nothing', async () => {
    expect(await seenPrinted('3 passed, 1 failed\n', 'make: *** [Makefile:2: test] Error 1\n')).toBe(
      '3 passed, 1 failed',
    )
  })
})

describe('an error among passes', () => {
  const PASSES = '  ok    parses a\n  ok    parses b\n'

  test.each([
    ['  x     parses c\n', '2 passed, 1 failed'],
    ['X parses c\n', '2 passed, 1 failed'],
    ['[ERROR] parses c: got 3\n', '2 passed, 1 failed'],
    ['ERROR: parses c\n', '2 passed, 1 failed'],
    ['::error::parses c\n', '2 passed, 1 failed'],
    ['::error file=a.sh,line=3::parses c\n', '2 passed, 1 failed'],
    ['ERROR: Anthropic API error 500: oops\n', '2 passed, 1 unavailable'],
    ['  FAIL  parses c\n::error::the checks did not hold\n', '2 passed, 1 failed'],
    ['[ERROR] bad checksum\n2 passed, 0 failed\n', '2 passed'],
    ['[ERROR] bad checksum\nall clean\n', '2 passed'],
    ['ERROR: slow answer, retrying\n', '2 passed'],
    ['x = 3\nx 3\n', '2 passed'],
  ])('%j is %s', async (text, expected) => expect(await seenPrinted(PASSES + text)).toBe(expected))

  test('on the other pipe is a log', async () => {
    expect(await seenPrinted(PASSES, 'ERROR: bad checksum\nx fixtures/a.txt\n')).toBe('2 passed')
  })

  test('a pass whose every call failed saw nothing', async () => {
    const text = '✅ a  llm_calls=1  llm_errors=1\n✅ b  llm_calls=2  llm_errors=1\n2/2 passed\n'
    expect(await seenPrinted(text)).toBe('1 passed, 1 no-calls')
  })
})
