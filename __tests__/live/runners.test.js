// Real Jest and real pytest, through the built action.
import { createServer } from 'node:http'
import { join } from 'node:path'
import { ROOT, runAction, workspace } from '../support/gate.js'

const NO_CREDIT = {
  type: 'error',
  error: { type: 'invalid_request_error', message: 'Your credit balance is too low to access the Anthropic API.' },
}
const provider = createServer((_, response) => response.writeHead(400).end(JSON.stringify(NO_CREDIT)))
beforeAll(() => new Promise(resolve => provider.listen(0, '127.0.0.1', resolve)))
afterAll(() => provider.close())

const JEST = `node "${join(ROOT, 'node_modules/jest/bin/jest.js')}" --config '{"cache":false}' --passWithNoTests`
const JEST_SUITES = {
  empty: undefined,
  skipped: "test.skip('adds', () => {})\ntest.skip('rounds', () => {})",
  'out of credit': `test.each([1, 2])('answers %d', async () => {
    const response = await fetch(process.env.PROVIDER)
    if (!response.ok) throw new Error(response.status + ' ' + (await response.text()))
  })`,
  failing:
    "test('adds', () => expect(1 + 1).toBe(2))\ntest('throttles', () => expect('429 Too Many Requests').toBe('200 OK'))",
  healthy: "test('adds', () => expect(1 + 1).toBe(2))\ntest('rounds', () => expect(Math.round(1.5)).toBe(2))",
}
const PYTEST_SUITES = {
  empty: undefined,
  skipped: 'import pytest\n@pytest.mark.skip\n@pytest.mark.parametrize("n", [1, 2])\ndef test_adds(n): pass\n',
  'out of credit': `import os, pytest, urllib.request, urllib.error
@pytest.mark.parametrize("n", [1, 2])
def test_answers(n):
    try:
        urllib.request.urlopen(os.environ["PROVIDER"])
    except urllib.error.HTTPError as error:
        raise RuntimeError(f"{error.code} {error.read().decode()}")
`,
  failing: 'def test_adds(): assert 1 + 1 == 2\ndef test_throttles(): assert "429 Too Many Requests" == "200 OK"\n',
  healthy: 'def test_adds(): assert 1 + 1 == 2\ndef test_rounds(): assert round(1.5) == 2\n',
}

describe.each([
  ['Jest, console', 'shop.test.js', JEST_SUITES, { run: JEST }],
  [
    'Jest, JSON',
    'shop.test.js',
    JEST_SUITES,
    { run: `${JEST} --json --outputFile=report.json`, reports: 'report.json' },
  ],
  ['pytest, console', 'test_shop.py', PYTEST_SUITES, { run: 'pytest' }],
  ['pytest, JUnit', 'test_shop.py', PYTEST_SUITES, { run: 'pytest --junitxml=report.xml', reports: 'report.xml' }],
])('%s', (_, file, suites, inputs) => {
  test.each([
    ['empty', 2, { verdict: 'blind', reasons: 'empty', total: '0', 'pass-rate': '' }],
    ['skipped', 2, { verdict: 'blind', reasons: 'all-skipped', skipped: '2', 'pass-rate': '' }],
    ['out of credit', 2, { verdict: 'blind', reasons: 'credit', blind: '2', 'pass-rate': '' }],
    ['failing', 1, { verdict: 'fail', reasons: '', passed: '1', failed: '1', 'pass-rate': '0.5' }],
    ['healthy', 0, { verdict: 'pass', reasons: '', passed: '2', 'pass-rate': '1' }],
  ])('%s', async (scenario, code, expected) => {
    const cwd = workspace(suites[scenario] && { [file]: suites[scenario] })
    const { exitCode, outputs } = await runAction(inputs, {
      cwd,
      env: { PROVIDER: `http://127.0.0.1:${provider.address().port}` },
    })
    expect(outputs).toMatchObject(expected)
    expect(exitCode).toBe(code)
  })
})

test("an allowed empty run waives pytest's exit code 5, and no other", async () => {
  const allowed = run => runAction({ run, 'allow-blind': 'empty' })
  expect(await allowed('pytest')).toMatchObject({ exitCode: 0, outputs: { verdict: 'blind' } })
  expect(await allowed('pytest || exit 3')).toMatchObject({ exitCode: 2, outputs: { verdict: 'blind' } })
})
