// What healthy runs print beside their results, each much like a sign of trouble.
import { Script } from '../../src/read/console/script.js'
import { readConsole } from '../../src/read/read-console.js'
import { workspace } from '../support/gate.js'
import { gateInProcess } from '../support/in-process.js'
import { OPTIONS } from '../support/options.js'
import { outputOf } from '../support/output.js'

const PYTEST =
  '===== test session starts =====\ncollected 2 items\n\nt.py ..   [100%]\n\n===== 2 passed in 0.01s =====\n'
const UNITTEST = `..\n${'-'.repeat(70)}\nRan 2 tests in 0.003s\n\nOK\n`

async function verdictOf(out, err = '') {
  const { judgement } = await gateInProcess({ run: 'cat out; cat err >&2' }, { files: { out, err } })
  return judgement.verdict
}

test.each([
  ['  Hits:   100 / 120 (83.33%)\n    Direct:  90 / 100 (90.00%)\n  Misses:  20 / 120 (16.67%)\n', 'pass'],
  ['src/lib.rs: 45/50\nsrc/matcher.rs: 15/20\n', 'pass'],
  ['Exact match: 5/6\n', 'fail'],
  ['Test set: Average loss: 0.0412, Accuracy: 9871/10000 (99%)\n', 'pass'],
  ['| Name | Version | Match |\n|--|--|--|\n| a | 1.0 | yes |\n| b | 2.0 | no |\n', 'pass'],
])('the shares %j after a green runner are a %s', async (out, verdict) =>
  expect(await verdictOf(PYTEST + out)).toBe(verdict),
)

test.each([
  ['usage: python -m unittest [-h] name\npython -m unittest: error: unrecognized arguments: --x\n', 'pass'],
  [
    'usage: python -m unittest [-h] [-v] [-q] [--locals] [-f]\npython -m unittest: error: unrecognized arguments: --x\n',
    'blind',
  ],
])("argparse's %j before a green unittest run is %s", async (err, verdict) =>
  expect(await verdictOf('', err + UNITTEST)).toBe(verdict),
)

test.each([
  ['Done in 12ms\n', 'pass'],
  ['', 'blind'],
])("a trace on stderr, with %j after a script's passes, is %s", async (end, verdict) =>
  expect(await verdictOf(`PASS a\nPASS b\n${end}`, 'Error: bad input\n    at parse (/app/a.js:3:9)\n')).toBe(verdict),
)

test.each(['pytest', 'test_cli.py'])('a parser under test that complains as %s is no lost run', async name =>
  expect(await verdictOf(PYTEST, `${name}: error: unrecognized arguments: --x\n`)).toBe('pass'),
)

test.each([
  ['pytest -s', '', true],
  ['cd api && CI=1 uv run pytest', '', true],
  ['npm test', '> app@1.0.0 test\n> .venv/bin/pytest\n', true],
  ['npm test', '> app@1.0.0 test\n> node eval.js && pytest\n', false],
  ['yarn test\npytest', '', false],
  ['python eval.py; pytest', '', false],
  ['make pytest', '', false],
  ['scripts/pytest-and-evals', '', false],
  [`${'a/'.repeat(60)}run pytest`, '', false],
  ['pytest || true', '', false],
])('in %j, which echoes %j, only the runner ran: %s', (command, echoed, isAlone) =>
  expect(new Script(command, outputOf(echoed, '')).callsOnly(/\bpytest\b/)).toBe(isAlone),
)

test.each([
  ['pytest -s', true],
  ['./ci', false],
])("under %j, a validator's complaint on the other pipe may be a test's log: %s", async (command, mayBeLog) => {
  const output = outputOf(PYTEST, 'FAIL: a.json has no title\nChecks failed\n')
  const runs = await readConsole(output, OPTIONS, new Script(command, output))
  expect(runs.find(({ homeMade }) => homeMade).mayBeLog).toBe(mayBeLog)
})

test('a script that node:test ran as a file keeps its failure', async () => {
  const counts = ['tests 2', 'suites 0', 'pass 2', 'fail 0', 'cancelled 0', 'skipped 0', 'todo 0', 'duration_ms 50']
  const summary = counts.map(count => `ℹ ${count}\n`).join('')
  const output = outputOf(
    `PASS a\nFAIL b: expected 1, got 2\nPASS c\n2 passed, 1 failed\n✔ test/a.js (31.2ms)\n✔ adds (1.5ms)\n${summary}`,
  )
  const runs = await readConsole(output, OPTIONS, new Script('node --test', output))
  expect(runs.find(({ homeMade }) => homeMade).mayBeLog).toBe(false)
})

test.each([
  './ci.sh: line 3: .env.test: No such file or directory',
  'bash: line 3: ./cc-test-reporter: No such file or directory',
  'bash: line 3: cd: test-results: No such file or directory',
  'make: *** [Makefile:9: upload-test-logs] Error 1',
  'npm error Lifecycle script `lint:tests` failed with error:',
])('%j is about a step that runs no tests', async err => expect(await verdictOf(PYTEST, `${err}\n`)).toBe('pass'))

test.each(['Test\nok  \texample.com/shop\t0.011s\n', '[EXPECTED-FAIL] rounding\nPASS a\nPASS b\n2/2 passed\n'])(
  '%j passes',
  async out => expect(await verdictOf(out)).toBe('pass'),
)

test.each([
  ['Loaded 50 cases\nPASS ids are unique\nPASS every case has an answer\n2/2 passed\n', 'pass'],
  ['Loaded 50 cases\nPASS refund\nPASS returns\nPASS lists all orders\n3/3 passed\n', 'blind'],
  ['PASS evicts\nPASS keeps\nMisses: 3/10\nAll tests passed\n', 'pass'],
  ['Hallucination rate: 2/100\nPASS a\nPASS b\nAll checks passed\n', 'pass'],
  ['Error rate: 2/100\nPASS a\nPASS b\nAll checks passed\n', 'fail'],
  ['PASS a\nPASS b\nWorkers busy: 2/8\n', 'pass'],
  ['pattern=a+ input=bbb match=False\n2 passed, 0 failed\n', 'pass'],
])('a script that prints %j is a %s', async (out, verdict) => expect(await verdictOf(out)).toBe(verdict))

test.each([
  ['python test_cli.py', '', 'pass'],
  ['python run_tests.py', '', 'fail'],
  ['make test', 'test: ## Unit tests\n\t@python -m unittest\n\nlint:\n\truff check\n', 'pass'],
  ['make test', 'test:\n\tpython check.py\n\tpython -m unittest\n', 'fail'],
  ['make test', 'test: check\n\tpython -m unittest\n', 'fail'],
  ['make test', 'test:\n\tpython -m unittest\ntest: check\n', 'fail'],
  ['make test', 'test:\n\tmake test\n', 'fail'],
])("under %j, with the Makefile %j, a validator's complaint is a %s", async (run, Makefile, verdict) => {
  const output = outputOf('FAIL: a.json has no title\nChecks failed\n', UNITTEST)
  const runs = await readConsole(output, OPTIONS, new Script(run, output, workspace({ Makefile })))
  expect(runs.find(({ homeMade }) => homeMade).mayBeLog).toBe(verdict === 'pass')
})
