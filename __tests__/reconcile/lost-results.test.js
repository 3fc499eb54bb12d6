// Each way to lose a result stands beside a healthy run that looks like it.
import { gateInProcess } from '../support/in-process.js'

const pytest = (warning = '') =>
  `===== test session starts =====\ncollected 2 items\n\nt.py ..   [100%]\n\n${warning}===== 2 passed in 0.01s =====\n`

async function verdictOf(settings, files) {
  const { judgement } = await gateInProcess(settings, { files })
  return [judgement.verdict, ...judgement.reasons].join(' ')
}

const printed = (out, err = '', before = '') => verdictOf({ run: `${before}\ncat out; cat err >&2` }, { out, err })

test.each([
  ['make: *** [Makefile:2: test] Error 1', 'blind incomplete'],
  ['make: *** [Makefile:2: test-markdown] Error 1', 'blind incomplete'],
  ['make: *** [Makefile:2: clean-test] Error 1', 'pass'],
  ['make: *** [tests/Makefile:2: lint] Error 1', 'pass'],
  ['make: [Makefile:2: test] Error 1 (ignored)', 'pass'],
  ['npm error Lifecycle script `test` failed with error:', 'blind incomplete'],
  ['npm error Lifecycle script `lint` failed with error:', 'pass'],
  ['error: script "test" exited with code 1', 'blind incomplete'],
  ['> echo "Error: no test specified" && exit 1', 'blind incomplete'],
  ['> echo "Error: no test specified"\nError: no test specified', 'pass'],
  ['SUMMARY: AddressSanitizer: 4 byte(s) leaked in 1 allocation(s).', 'blind incomplete'],
  ['bash: line 1: bundle: command not found', 'blind missing-tool'],
])('beside a green run, %j is %s', async (err, verdict) => expect(await printed(pytest(), `${err}\n`)).toBe(verdict))

test.each([
  ['CI=1 no-poetry run pytest tests/', 'blind missing-tool'],
  ['no-pnpm run test:unit', 'blind missing-tool'],
  ["bash -c 'no-poetry run pytest; true'", 'blind missing-tool'],
  ["bash -c 'no-poetry run ruff check; true'", 'pass'],
  ['no-poetry run ruff check tests/ pytest.ini', 'pass'],
  ['no-poetry install pytest', 'pass'],
])('with its program missing, %j is %s', async (call, verdict) =>
  expect(await printed(pytest(), '', `${call} || true`)).toBe(verdict),
)

test.each([
  ['False', 'blind no-score'],
  ['True', 'pass'],
])('a test of an older pytest that returns %s is %s', async (value, verdict) => {
  const warning = `  python.py:163: PytestReturnNotNoneWarning: Expected None, but t.py::test_a returned ${value}, which will be an error in a future version of pytest.`
  expect(await printed(pytest(`===== warnings summary =====\nt.py::test_a\n${warning}\n\n`))).toBe(verdict)
})

test.each([
  ['Loaded 10 test cases', 'blind incomplete'],
  ['Found 10 cases in evals.jsonl', 'blind incomplete'],
  ['Loaded 2 test cases', 'pass'],
  ['Loaded 10 examples', 'pass'],
  ['Loaded 10 test cases\nFiltered to 2 by tag', 'pass'],
  ['Loaded 10 test cases\nRunning 2 cases', 'pass'],
  ['Limit: 2\nLoaded 10 test cases', 'pass'],
  ['Loaded 10 test cases\nUsing model small', 'blind incomplete'],
  ['Error processing item 3: Request timed out', 'blind network no-score'],
  ['Error processing item 3: invalid sku', 'pass'],
  ['Exception in thread Thread-2 (run_case):', 'blind no-score'],
  ['Exception in thread Thread-2 (serve_forever):', 'pass'],
  ['[UNKNOWN] shipping', 'blind no-score'],
  ['shipping ... N/A (judge returned nothing)', 'blind no-score'],
  ['shipping ... N/A (not sold here)', 'pass'],
  ['./t.sh: line 9: [: : integer expression expected', 'blind no-score'],
])('above two passes, %j is %s', async (lines, verdict) =>
  expect(await printed(`${lines}\nPASS refund\nPASS returns\n2/2 passed\n`)).toBe(verdict),
)

test.each([
  ['2 passed, undefined failed, NaN total', 'blind no-score'],
  ['2 passed, 0 failed, 1 skipped (API errors)', 'blind no-score'],
  ['2 passed, 0 failed, 1 skipped (slow)', 'pass'],
  ['2 passed, 0 failed\nMean latency: NaN', 'pass'],
])('under two passes, %j is %s', async (total, verdict) =>
  expect(await printed(`PASS refund\nPASS returns\n${total}\n`)).toBe(verdict),
)

test.each([
  ['', 'blind incomplete'],
  ['100%: Checks: 2, Failures: 0, Errors: 0\n', 'pass'],
])('after a green run, Check starts and ends with %j', async (end, verdict) =>
  expect(await printed(`${pytest()}Running suite(s): Shop\n${end}`)).toBe(verdict),
)

const ROWS = ['a', 'b'].map(id => ({ id, passed: true }))
const rowsWith = more => ROWS.map(row => ({ ...row, ...more }))
const labelled = (status, ...labels) => labels.map((label, id) => ({ id, status, label }))
const jsonLines = (...rows) => rows.map(row => `${JSON.stringify(row)}\n`).join('')

test.each([
  ['{"a":{"passed":false},"a":{"passed":true},"b":{"passed":true}}', 'blind unreadable-report'],
  ['{"model":"x","model":"x","a":{"passed":true,"note":"{\\"passed\\":true"},"b":{"passed":true}}', 'pass'],
  [{ dataset_size: 10, results: ROWS }, 'blind incomplete'],
  [{ dataset_size: 10, limit: 2, results: ROWS }, 'pass'],
  [{ small: ROWS, large: 'Error: 401 invalid x-api-key' }, 'blind auth'],
  [{ results: ROWS, prompt: 'Error: 401 invalid x-api-key' }, 'pass'],
  [{ results: ROWS, warnings: ['b: Your credit balance is too low to access the Anthropic API.'] }, 'blind credit'],
  [{ results: ROWS, warnings: ['b was slow'] }, 'pass'],
  [[...ROWS, 0], 'blind no-score'],
  [[...ROWS, { detail: 'Internal Server Error' }], 'blind no-score'],
  [[{ model: 'small' }, ...ROWS], 'pass'],
  [jsonLines(...ROWS, JSON.stringify({ id: 'c', passed: false })), 'blind no-score'],
  [rowsWith({ output: '', usage: { input_tokens: 0 } }), 'blind no-score'],
  [rowsWith({ output: 'Paris', usage: { input_tokens: 0 } }), 'pass'],
  [rowsWith({ output: '', exit_code: 1, stderr: 'Invalid API key · Please run /login' }), 'blind auth'],
  [rowsWith({ output: '', exit_code: 1, stderr: 'no such option' }), 'pass'],
  [labelled('ok', 'correct', 'incorrect'), 'fail'],
  [labelled('passed', 'correct', 'incorrect'), 'pass'],
  [labelled('ok', 'spam', 'error'), 'pass'],
])('the report %j is %s', async (report, verdict) => {
  const written = typeof report === 'string' ? report : JSON.stringify(report)
  expect(await verdictOf({ run: 'cp written r.json', reports: 'r.json' }, { written })).toBe(verdict)
})
