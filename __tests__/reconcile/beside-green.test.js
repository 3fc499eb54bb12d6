// Each script is hidden, as behind `./ci`: only what it printed can show that a part of it went wrong.
import { pipesOf } from '../support/console.js'
import { gateInProcess } from '../support/in-process.js'

const PYTEST =
  '===== test session starts =====\ncollected 2 items\n\nt.py ..   [100%]\n\n===== 2 passed in 0.01s =====\n'

async function verdictOf(out, err = '', run = 'cat out; cat err >&2') {
  const { judgement } = await gateInProcess({ run }, { files: { out, err } })
  return [judgement.verdict, ...judgement.reasons].join(' ')
}

const traceback = (frame, error) => `Traceback (most recent call last):\n  File ${frame}\n    ask()\n${error}\n`
const nodeCrash = error => `${error}\n    at main (/app/eval.js:3:9)\n\nNode.js v24.1.0\n`
const NO_CREDIT = 'Error: 400 Your credit balance is too low to access the Anthropic API.'

test.each([
  ['a Python script that died', traceback('"/app/e.py", line 9, in <module>', "KeyError: 'id'"), 'blind incomplete'],
  [
    'one that a provider refused',
    traceback('"/app/e.py", line 9, in <module>', `api.${NO_CREDIT}`.replace('.E', '.ApiE')),
    'blind credit',
  ],
  ['a trace that was caught and logged', traceback('"/app/e.py", line 9, in retry', "KeyError: 'id'"), 'pass'],
  [
    'a try at an import',
    traceback('"<string>", line 1, in <module>', "ModuleNotFoundError: No module named 'x'"),
    'pass',
  ],
  ['a Node script that a provider refused', nodeCrash(NO_CREDIT), 'blind credit'],
  ['a Node program that a test may have started', nodeCrash('Error: bad option'), 'pass'],
])('on stderr beside a green runner, %s', async (_, err, verdict) => expect(await verdictOf(PYTEST, err)).toBe(verdict))

test('a Node program that died counts where the script hides exit codes', async () => {
  expect(await verdictOf(PYTEST, nodeCrash('Error: bad option'), 'cat err >&2 || true; cat out')).toBe(
    'blind incomplete',
  )
})

test.each([
  ['busted--one-failure-or-true', 'fail'],
  ['cpputest--one-failure-or-true', 'fail'],
  ['tcltest--one-failure-or-true', 'fail'],
  ['cmocka--exit-mid-run', 'blind incomplete'],
])('%s, which has no reader, counts before a runner that shows its start', async (name, verdict) => {
  const [out, err] = pipesOf(`unlisted-${name}`)
  expect(await verdictOf(out + PYTEST, err)).toBe(verdict)
})

test.each(['ava--rejection', 'k6--threshold'])("%s is no part of a later summary of Mocha's", async name => {
  const [out, err] = pipesOf(name)
  expect(await verdictOf(`${out}\n  7 passing (3ms)\n`, err)).toMatch(/^fail/)
})

test.each([
  ['pytest--segfault-quiet', 'blind killed'],
  ['pytest--timeout-thread-quiet', 'blind incomplete'],
  ['phpunit--bootstrap-missing', 'blind empty'],
  ['bun--name-matches-nothing', 'blind empty'],
  ['cucumber-js--parse-error', 'blind empty'],
  ['ctest--no-build-folder', 'blind empty'],
])('%s, which ends no case, counts after a green run', async (name, verdict) => {
  const [out, err] = pipesOf(name)
  expect(await verdictOf(PYTEST + out, err)).toBe(verdict)
})

test.each([
  [{ summary: { n_errors: 1 }, results: [{ id: 'a', pass: true }] }, 'blind no-score'],
  [{ summary: { n_errors: 0 }, results: [{ id: 'a', pass: true }] }, 'pass'],
  [[{ id: 'a', status: 'ok', expected: 'spam', predicted: 'ham' }], 'blind no-score'],
  [[{ id: 'a', status: 'ok', expected: 'Paris', predicted: 'It is paris.' }], 'pass'],
  [[{ id: 'a', status: 'ok', expected: 3.14, predicted: 3.141 }], 'pass'],
  [[{ id: 'a', status: 'passed', expected: 'car', predicted: 'automobile' }], 'pass'],
])('the rows of %j give %s', async (rows, verdict) =>
  expect(
    await verdictOf(JSON.stringify(Array.isArray(rows) ? { results: [...rows, { id: 'b', status: 'ok' }] } : rows)),
  ).toBe(verdict),
)

test.each([
  ['ERROR: /app/pytest.ini:1: unexpected value continuation', 'blind empty'],
  ['/usr/bin/python: No module named pytest', 'blind missing-tool'],
  ["python: can't open file '/app/run_evals.py': [Errno 2] No such file or directory", 'blind missing-tool'],
  ["python: can't open file '/app/tests/badge.py': [Errno 2] No such file or directory", 'pass'],
  ['npm error npx canceled due to missing packages and no YES option: ["vitest@5.1.2"]', 'blind missing-tool'],
  ['Error: Unable to read/parse .mocharc.json: SyntaxError: Expected property name', 'blind empty'],
  ['✖ ERROR: TypeError: Could not load reporter "nope":', 'blind empty'],
  ['    at readConfigFileAndSetRootDir (/app/node_modules/jest-config/build/index.js:2367:47)', 'blind empty'],
  ['Usage: cargo test --offline [TESTNAME] [-- [ARGS]...]', 'blind empty'],
  ['node: bad option: --tests', 'blind empty'],
  [nodeCrash("Error: Cannot find module '/app/cart.test.js'"), 'blind not-built'],
])('a runner that never began: %j', async (err, verdict) => expect(await verdictOf(PYTEST, `${err}\n`)).toBe(verdict))

test("a linter's warning above AVA's ticks opens no run of Mocha", async () => {
  const lint = '> xo && ava\n\n\n  index.js:72:1\n  ⚠  72:1  Too many parameters (5).  max-params\n\n  1 warning\n'
  const out = `${lint}\n  ✔ retries\n  ✔ aborts\n  ─\n\n  2 tests passed\n`
  const { judgement } = await gateInProcess({ run: 'cat out' }, { files: { out } })
  expect(judgement).toMatchObject({ verdict: 'pass', counts: { passed: 2, total: 2 } })
})

test("a type checker's counts of targets, files and assertions add no case", async () => {
  const counts = 'Targets:    1 passed, 1 total\nTest files: 1 passed, 1 total\nAssertions: 12 passed, 12 total\n'
  const { judgement } = await gateInProcess({ run: 'cat out' }, { files: { out: PYTEST + counts } })
  expect(judgement).toMatchObject({ verdict: 'pass', counts: { total: 2 } })
})

test.each(['cucumber-js--mixed', 'exunit--one-failure'])("%s has dots that are not RSpec's", async name => {
  const rspec = '..\n\nFinished in 0.1 seconds (files took 0.2 seconds to load)\n2 examples, 0 failures\n'
  expect(await verdictOf(pipesOf(name)[0] + rspec)).toMatch(/^fail/)
})
