// Two recordings, or one and another tool's words, behind a script that the gate cannot see into.
import { pipesOf } from '../support/console.js'
import { gateInProcess } from '../support/in-process.js'

const PYTEST =
  '===== test session starts =====\ncollected 2 items\n\nt.py ..   [100%]\n\n===== 2 passed in 0.01s =====\n'
const GREENS = {
  RuboCop: 'Inspecting 12 files\n............\n\n12 files inspected, no offenses detected\n',
  TSTyche: 'pass ./types/index.tst.ts\n\nTargets:    1 passed, 1 total\nTest files: 1 passed, 1 total\n',
  Vite: '✓ 34 modules transformed.\n✓ built in 1.2s\n',
  'go test': 'ok  \texample.com/z\t0.011s\n',
  'go test -v': '=== RUN   TestZ\n--- PASS: TestZ (0.00s)\nPASS\nok  \texample.com/z\t0.011s\n',
}

const gated = (out, err = '', run = 'cat out; cat err >&2') => gateInProcess({ run }, { files: { out, err } })

async function verdictsInBothOrders([out, err], other) {
  const results = await Promise.all([`${out}\n${other}`, other + out].map(text => gated(text, err)))
  return results.map(({ judgement }) => judgement.verdict)
}

test.each([
  ['minitest--trap-noisy-passing-logs', 'RuboCop'],
  ['rspec--documentation-noisy-console', 'RuboCop'],
  ['rspec--documentation-noisy-console', 'Vite'],
  ['jest--trap-noisy-summaries-console', 'TSTyche'],
  ['jest--trap-noisy-summaries-console', 'go test -v'],
  ['gotestsum--flaky-rerun-testname', 'go test'],
  ['gotestsum--flaky-rerun-testname', 'go test -v'],
])('%s stays green beside %s', async (name, tool) =>
  expect(await verdictsInBothOrders(pipesOf(name), GREENS[tool])).toEqual(['pass', 'pass']),
)

test.each([
  ['../evals/bash--error-line-and-no-total', 'fail'],
  ['../evals/style-score-misses--wrong', 'fail'],
  ['../evals/style-score-misses--empty', 'fail'],
  ['vitest--github-actions-only-one-failure', 'fail'],
  ['unlisted-cunit--exit-mid-run', 'blind'],
])('%s is %s beside a green runner', async (name, verdict) =>
  expect(await verdictsInBothOrders(pipesOf(name), PYTEST)).toEqual([verdict, verdict]),
)

test("tox's failed environment counts between two green runners", async () => {
  const end = '  py312: OK (3.4=setup[1.1]+cmd[2.3] seconds)\n  lint: FAIL code 1 (3.6=setup[2.6]+cmd[1.0] seconds)\n'
  const tox = `${PYTEST}${end}  evaluation failed :( (7.1 seconds)\n`
  expect(await verdictsInBothOrders([tox], PYTEST)).toEqual(['fail', 'fail'])
})

test('a verbose go test that died is still seen after one that passed', async () => {
  const { judgement } = await gated(`${GREENS['go test -v']}\n=== RUN   TestY\n`)
  expect(judgement.reasons).toEqual(['incomplete'])
})

test("RSpec's word that it found no examples adds nothing to a load error", async () => {
  const error = "An error occurred while loading ./a_spec.rb.\nFailure/Error: require 'x'\n\nLoadError:\n  no x\n"
  const end = 'Finished in 0.1 seconds\n0 examples, 0 failures, 1 error occurred outside of examples\n'
  const { judgement, observations } = await gated(`${error}No examples found.\n\n${end}`, '', 'cat out || true')
  expect([judgement.reasons, observations[0].sources.length]).toEqual([['not-built'], 1])
})

test('an error that a report gives twice for one case is kept once', async () => {
  const error = '<error message="collection failure">E   ModuleNotFoundError: x</error>'
  const files = { 'r.xml': `<testsuite name="pytest"><testcase name="test_a">${error}${error}</testcase></testsuite>` }
  const { observations } = await gateInProcess({ reports: 'r.xml' }, { files })
  expect(observations[0].cases[0].trace).toBe('E   ModuleNotFoundError: x')
})

const nodeCrash = (error, frame) => `${error}\n    at ${frame}\n\nNode.js v24.1.0\n`

test.each([
  ['bash: line 1: cd: tests/e2e: No such file or directory', 'blind'],
  ['bash: line 1: cd: docs: No such file or directory', 'pass'],
  ['timeout: failed to run command ‘pytest’: No such file or directory', 'blind'],
  ['env: ‘rspec’: No such file or directory', 'blind'],
  ['bash: line 1: ./run_tests.sh: cannot execute: required file not found', 'blind'],
  ["run_tests.sh: line 1: syntax error near unexpected token `then'", 'blind'],
  ['run_tests.sh: line 1: REGION: unbound variable', 'blind'],
  ['run_evals.py: error: unrecognized arguments: --x', 'blind'],
  ['shop: error: unrecognized arguments: --x', 'pass'],
  ['  File "/app/run.py", line 1\n    def (\n        ^\nSyntaxError: invalid syntax', 'blind'],
  ['INTERNALERROR> Traceback (most recent call last):', 'blind'],
  ['● Multiple configurations found:', 'blind'],
  ['Please use --help for a listing of valid options', 'blind'],
  [nodeCrash('AssertionError [ERR_ASSERTION]: 1 == 2', '/app/check.js:1:19'), 'blind'],
  [nodeCrash('Error: no such option', 'main (/app/node_modules/vitest/dist/cli.js:1:1)'), 'blind'],
  [nodeCrash('Error: no such option', 'main (/app/node_modules/yargs/index.js:1:1)'), 'pass'],
])('%j on stderr beside a green runner is %s', async (err, verdict) =>
  expect((await gated(PYTEST, `${err}\n`)).judgement.verdict).toBe(verdict),
)

test.each([
  ['No tests found, exiting with code 1', 'blind'],
  ['No tests found, exiting with code 0', 'pass'],
  ['# tests 3\n# suites 0\n# pass 2\n# fail 1\n# cancelled 0\n# skipped 0\n# todo 0\n# duration_ms 122.5', 'fail'],
  ['FAIL', 'fail'],
])('%j after a green runner is %s', async (out, verdict) =>
  expect((await gated(`${PYTEST}${out}\n`)).judgement.verdict).toBe(verdict),
)

test('an async test that unittest never awaited is no pass', async () => {
  const warning = "/lib/unittest/case.py:579: RuntimeWarning: coroutine 'T.test_a' was never awaited\n"
  const end = `..\n${'-'.repeat(70)}\nRan 2 tests in 0.003s\n\nOK\n`
  expect((await gated('', warning + end)).judgement.reasons).toEqual(['no-score'])
  expect((await gated('', warning.replace('test_a', 'fetch') + end)).judgement.verdict).toBe('pass')
})

test('a TestMain that says that it skips the tests is a skip', async () => {
  const skip = `skipping integration tests: DATABASE_URL not set\n${GREENS['go test']}`
  expect((await gated(GREENS['go test -v'] + skip)).judgement.reasons).toEqual(['unavailable'])
})

test("a script's note of a skip that blames no outage leaves plain go test green", async () => {
  expect((await gated(`Skipping slow tests\n${GREENS['go test']}`)).judgement.verdict).toBe('pass')
})

test.each([
  [' --fail-on-flaky-tests', 'fail'],
  ['', 'pass'],
])('a flaky test under playwright test%s, with the exit code lost, is a %s', async (flag, verdict) => {
  const run = `playwright() { cat out; }; playwright test --retries=1${flag} || true`
  expect((await gated(pipesOf('playwright--flaky-retry-line-console')[0], '', run)).judgement.verdict).toBe(verdict)
})

test("a warning about Cargo's manifest is no build error", async () => {
  const warning = 'warning: unused optional dependency\n --> Cargo.toml:9:1\n'
  expect((await gated(PYTEST, warning)).judgement.verdict).toBe('pass')
})

test("a failed console.assert counts against a script's passes", async () => {
  const { judgement } = await gated('PASS a\nPASS b\nAll tests passed\n', 'Assertion failed: total should be 3\n')
  expect(judgement.reasons).toEqual(['no-score'])
})

test('a script that died after it wrote some rows is no pass, though its exit code was lost', async () => {
  const err = 'Traceback (most recent call last):\n  File "e.py", line 9, in <module>\n    main()\nKeyError: 3\n'
  const files = { err, rows: '{"id":"a","pass":true}\n' }
  const inputs = { run: 'cp rows r.jsonl; cat err >&2', reports: 'r.jsonl' }
  expect((await gateInProcess(inputs, { files })).judgement.reasons).toEqual(['incomplete'])
})
