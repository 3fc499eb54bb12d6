// What was printed while no runner was open is the script's own. What a test may have logged is not.
import { pipesOf } from '../support/console.js'
import { gateInProcess } from '../support/in-process.js'

const START = '===== test session starts =====\ncollected 2 items\n\n'
const END = 't.py ..   [100%]\n\n===== 2 passed in 0.01s =====\n'
const PYTEST = START + END
const UNITTEST = `..\n${'-'.repeat(70)}\nRan 2 tests in 0.001s\n\nOK\n`
const RSPEC = '..\n\nFinished in 0.1 seconds (files took 0.2 seconds to load)\n2 examples, 0 failures\n'
const GO = 'ok  \texample.com/shop\t0.011s\n'
const TAIL = '1 failed, 2 passed in 1.20s\n'
const NO_CREDIT = 'Error: 400 Your credit balance is too low to access the Anthropic API.\n'
const OVERLOADED = 'Warning: judge failed: Error code: 529 - overloaded_error\n'
const EVAL = 'PASS refund\nPASS returns\n2/2 passed\n'
const CRASH = `${NO_CREDIT}    at main (/app/eval.js:3:9)\n\nNode.js v24.1.0\n`
const ERRORS = '{"summary":{"n":2,"n_errors":2},"results":[{"id":"a","pass":true},{"id":"b","pass":true}]}\n'

const judged = async (out, err = '', before = '') =>
  (await gateInProcess({ run: `${before}cat out; cat err >&2` }, { files: { out, err } })).judgement

async function verdictOf(...printed) {
  const { verdict, reasons } = await judged(...printed)
  return [verdict, ...reasons].join(' ')
}

test.each([
  ['a summary above Go, which hid its logs', [TAIL + GO], 'fail'],
  ['a summary above Go, which showed them', [`${TAIL}PASS\n${GO}`], 'pass'],
  ['the summary of a runner that the script calls', [TAIL + RSPEC, '', ': pytest\n'], 'fail'],
  ['the summary of one that it does not call', [TAIL + RSPEC], 'pass'],
  ['an interrupted pytest', [pipesOf('pytest--interrupted-quiet-console')[0] + RSPEC], 'blind incomplete'],
  ['a case that never ended', [RSPEC + pipesOf('unlisted-busted-gtest--exit-mid-run')[0]], 'blind incomplete'],
  ['two failures before a runner', [`FAIL refund\nFAIL returns\n${PYTEST}`], 'fail'],
  ['one step that was tried again', [`FAIL connect\nFAIL connect\n${PYTEST}`], 'pass'],
  ['a closing count of failures', [pipesOf('unlisted-shunit2--one-failure-or-true')[0] + PYTEST], 'fail'],
  ['no credit before a runner', [NO_CREDIT + PYTEST], 'blind credit'],
  ['no credit after a runner', [RSPEC + NO_CREDIT], 'blind credit'],
  ['no credit inside a runner', [START + NO_CREDIT + END], 'pass'],
  ['no credit above a runner with no opening', [NO_CREDIT + RSPEC], 'pass'],
  ['no credit on the other pipe', [PYTEST, NO_CREDIT], 'pass'],
  ["no credit in unittest's buffered logs", [UNITTEST + NO_CREDIT], 'pass'],
  ["an outage among a script's cases", [PYTEST + OVERLOADED + EVAL], 'blind unavailable'],
  ['an outage in a step with no cases', [PYTEST + OVERLOADED], 'pass'],
  ['a crash before a runner on stderr', ['', CRASH + UNITTEST], 'blind credit'],
  ['a crash among its dots', ['', `.\n${CRASH}${UNITTEST}`], 'pass'],
  ['errors in JSON after a runner', [RSPEC + ERRORS], 'blind no-score'],
  ['errors in JSON before a runner', [ERRORS + PYTEST], 'blind no-score'],
  ['errors in JSON inside a runner', [START + ERRORS + END], 'pass'],
])('%s', async (_, printed, verdict) => expect(await verdictOf(...printed)).toBe(verdict))

test.each([
  [pipesOf('jasmine--more-load-error')[1], 'blind not-built'],
  [pipesOf('mocha--version-8-import-error-console')[1], 'blind not-built'],
  ["Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'pdf' imported from /app/a.spec.mjs\n", 'blind not-built'],
  ["/app/a.spec.js:3\n})}\n  ^\n\nSyntaxError: Unexpected token '}'\n", 'blind not-built'],
  [
    "Error: Cannot find module 'x'\nRequire stack:\n- /app/a.spec.js\n    at Context.<anonymous> (a.spec.js:4:1)\n",
    'pass',
  ],
])('load error %# beside a green run', async (err, verdict) => expect(await verdictOf(RSPEC, err)).toBe(verdict))

test.each(['', '\n'])('Robot Framework dies in its first test, and %j parts it from the next run', async gap => {
  const [died] = pipesOf('robot--exit-first')
  const [thick] = died.split('\n')
  const counts = '1 test, 1 passed, 0 failed'
  const healthy = `${died}| PASS |\n${'-'.repeat(78)}\n${'X'.padEnd(70)}| PASS |\n${counts}\n${thick}\nOutput:  /app/output.xml\n`
  expect(await verdictOf(healthy)).toBe('pass')
  expect(await verdictOf(died + gap + healthy)).toBe('blind incomplete')
})

test('Catch2 dies before a second run that shows its start', async () => {
  const [died] = pipesOf('catch2--v3-exit-mid-run')
  expect(await verdictOf(died + died + pipesOf('catch2--healthy')[0])).toBe('blind incomplete')
})

test.each(['mocha--trap-noisy-summaries-console', 'pytest--trap-noisy-uncaptured-console'])(
  '%s stays green before another tool',
  async name => {
    const [out, err] = pipesOf(name)
    expect(await verdictOf(out + GO, err)).toBe('pass')
    expect(await verdictOf(`${out}Running publint v0.3.0 for pkg...\nAll good!\n`, err)).toBe('pass')
  },
)

test.each([
  ['Ran 3 tests.\n\nOK\nRan 12 tests.\n\nOK (skipped=24)\n', { passed: 3, skipped: 12, total: 15 }],
  [
    '7 tests - 5 passed, 2 failed, 0 skipped\n2 tests - 1 passed, 0 failed, 1 skipped\nPass: 6, fail: 3, skip: 1.\n',
    { passed: 6, failed: 3, total: 10 },
  ],
])('each case of %j counts once', async (out, counts) => expect((await judged(out)).counts).toMatchObject(counts))

test('a no-break space in an error changes nothing', async () => {
  const xml = `<testsuite><testcase name="a"><error message="connect\u00a0ECONNREFUSED\u00a0127.0.0.1:5432"/></testcase><testcase name="b"><error message="Your\u00a0credit\u00a0balance is\u00a0too low"/></testcase></testsuite>`
  const { judgement } = await gateInProcess({ run: 'cp xml r.xml', reports: 'r.xml' }, { files: { xml } })
  expect(judgement.counts).toMatchObject({ failed: 0, blind: 2 })
})
