import { gateInProcess } from '../../support/in-process.js'
import { pipesOf } from '../../support/console.js'

const GREEN =
  '===== test session starts =====\ncollected 1 item\n\ntest_a.py . [100%]\n\n===== 1 passed in 0.01s =====\n'
const MOCHA =
  '\n\n  ✔ adds\n  1) rounds\n\n  1 passing (2ms)\n  1 failing\n\n  1) rounds:\n     AssertionError: 1 == 2\n      at x (a.js:1:1)\n\n\n'
const VITEST =
  '\n RUN  v4.1.0 /app\n\n ✓ a.test.js (4 tests | 3 skipped) 5ms\n\n Test Files  1 passed (1)\n      Tests  1 passed | 3 skipped (4)\n'

async function judged(run, files, inputs) {
  const { verdict, reasons } = (await gateInProcess({ run, ...inputs }, { files })).judgement
  return [verdict, ...reasons].join(' ')
}

test.each([
  ['mocha', 'pass'],
  ['mocha --bail', 'blind incomplete'],
  ['echo "> mocha -b"; mocha', 'blind incomplete'],
  ['. ./ci.sh', 'blind incomplete'],
])('under a threshold, %s is %s', async (call, expected) => {
  const files = { out: MOCHA, 'ci.sh': 'mocha --bail\n' }
  expect(await judged(`mocha() { cat out; return 1; }\n${call}`, files, { 'min-pass-rate': '50%' })).toBe(expected)
})

test.each([
  ['npx vitest run', 'blind under-measured'],
  ['npx vitest run -t adds', 'pass'],
  ['npx vitest run -t adds; npx vitest run', 'blind under-measured'],
])('mostly skipped under %s is %s', async (call, expected) =>
  expect(await judged(`npx() { cat out; }\n${call}`, { out: VITEST })).toBe(expected),
)

test.each([
  ['sh: 1: jest: not found', 'blind missing-tool'],
  ['ci.sh: line 3: ./run_tests.sh: Permission denied', 'blind missing-tool'],
  ['npm error Missing script: "test:e2e"', 'blind missing-tool'],
  ['ci.sh: line 3: codecov: command not found', 'pass'],
  ['ci.sh: line 1:  71 Killed                  python eval.py', 'blind killed'],
  ['ci.sh: line 1:  71 Killed                  npm run start:test', 'pass'],
  ['ERROR: file or directory not found: tests/gone', 'blind empty'],
  ['No tests found, exiting with code 0', 'pass'],
])('beside a run that passed, %j is %s', async (line, expected) =>
  expect(await judged('cat err >&2; cat out', { err: `${line}\n`, out: GREEN })).toBe(expected),
)

test.each([
  ['collected 0 items\n\n===== no tests ran in 0.01s =====', 'blind empty'],
  ['collected 2 items / 2 deselected / 0 selected\n\n===== 2 deselected in 0.01s =====', 'pass'],
  ['collected 0 items\nrun-last-failure: no previously failed tests\n\n===== no tests ran in 0.01s =====', 'pass'],
])('beside a run that passed, a session of %j is %s', async (lines, expected) =>
  expect(await judged('cat out', { out: `${GREEN}===== test session starts =====\n${lines}\n` })).toBe(expected),
)

test('two sessions of one runner that print into each other both count', async () => {
  const [red] = pipesOf('pytest--assertion-failure')
  const files = { out: GREEN.replace('test_a.py', `${red}test_a.py`) }
  expect(await judged('cat out', files)).toBe('pass')
  expect(await judged('cat out & wait', files)).toBe('fail')
})
