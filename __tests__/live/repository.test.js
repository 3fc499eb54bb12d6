// Real runners in real repositories, through the built action.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, runAction, workspace } from '../support/gate.js'
import { JEST, liveProject, VITEST } from '../support/live-project.js'
import { track } from '../support/track.js'

const MOCHA = `node "${join(ROOT, 'node_modules/mocha/bin/mocha.js')}"`
const AVA = 'node node_modules/.bin/ava'
const repositoryOf = files => track(liveProject({ 'package.json': '{}', ...files }))
const gate = (inputs, cwd, env) => runAction(inputs, { cwd, env: { NO_COLOR: '1', ...env } })

const javascript = {
  Mocha: { run: `${MOCHA} test`, head: '', word: 'it' },
  'Mocha with dots': { run: `${MOCHA} -R dot test`, head: '', word: 'it' },
  Jest: { run: `${JEST} ./test/`, head: '', word: 'test' },
  'Jest, verbose': { run: `${JEST} --verbose ./test/`, head: '', word: 'test' },
  Vitest: { run: `${VITEST} --globals --allowOnly --dir test`, head: '', word: 'test' },
  AVA: { run: `${AVA} "test/*.js"`, head: "const test = require('ava').default ?? require('ava')", word: 'test' },
}
const declare = (word, title) =>
  `${word}('${title}', ${word.startsWith('it') ? '()' : '(t = {})'} => { ${word.startsWith('it') ? '' : 't.pass?.()'} })`
const sourceOf = ({ head, word }, ...lines) => [head, ...lines.map(line => line(word))].join('\n')
const plain = title => word => declare(word, title)
const only = title => word => declare(`${word}.only`, title)

describe.each(Object.entries(javascript))('%s', (_, runner) => {
  const { run } = runner
  const healthy = {
    'test/cart.test.js': sourceOf(runner, plain('adds'), word => `// ${only('rounds')(word)}`, plain('rounds')),
    'test/tax.test.js': sourceOf(runner, plain('taxes'), word => `void \`\n${only('taxes')(word)}\``, plain('waives')),
    'old/stray.test.js': sourceOf(runner, only('adds'), plain('is left behind')),
  }

  test('passes over markers in a comment, a string and a file that did not run, and lists that file', async () => {
    const { exitCode, outputs, summary } = await gate({ run }, repositoryOf(healthy))
    expect(outputs).toMatchObject({ verdict: 'pass', passed: '4' })
    expect(exitCode).toBe(0)
    expect(summary).toMatch(/2 of 3 test files measured[^]*`old\/stray.test.js`/)
    expect(summary).toContain('`baseline: cache`')
  })

  test('blocks on a marker that took effect, and marks its line', async () => {
    const focused = { ...healthy, 'test/cart.test.js': sourceOf(runner, plain('adds'), only('rounds')) }
    const { exitCode, outputs, log } = await gate({ run }, repositoryOf(focused))
    expect(outputs).toMatchObject({ verdict: 'blind', reasons: 'focused' })
    expect(exitCode).toBe(2)
    expect(log.match(/^::error .*/gm)).toEqual([expect.stringContaining('file=test/cart.test.js,line=3')])
  })

  test('blocks on the file that did not run, under test-files', async () => {
    const { outputs, summary } = await gate({ run, 'test-files': 'auto' }, repositoryOf(healthy))
    expect(outputs).toMatchObject({ verdict: 'blind', reasons: 'not-run' })
    expect(summary).toContain('Nothing was measured in old/stray.test.js')
  })
})

describe('Mocha', () => {
  const files = {
    'test/cart.js': "describe.only('cart', () => {\n  it('adds', () => {})\n})",
    'test/tax.js': "it('taxes', () => {})",
  }
  test.each([
    ['a marker that left out another file', `${MOCHA} test`, 'focused'],
    ['a marker that had nothing to leave out', `${MOCHA} test/cart.js`, ''],
    ['a marker that the command allows', `${MOCHA} --no-forbid-only test`, ''],
    ['a marker, by the source alone', `env -u MOCHA_OPTIONS -u NODE_OPTIONS ${MOCHA} test`, 'focused'],
    ['a marker, by the dots alone', `env -u MOCHA_OPTIONS -u NODE_OPTIONS ${MOCHA} -R dot test`, 'focused'],
    ['nothing to leave out, by the source alone', `env -u MOCHA_OPTIONS -u NODE_OPTIONS ${MOCHA} test/cart.js`, ''],
  ])('%s', async (_, run, reasons) => {
    expect((await gate({ run }, repositoryOf(files))).outputs.reasons).toBe(reasons)
  })

  test.each(['', 'MOCHA_OPTIONS=--exit NODE_OPTIONS=--no-warnings'])('a marker outside git, after %j', async before => {
    const { outputs, summary } = await gate({ run: `${before} ${MOCHA} -R dot test` }, workspace(files))
    expect([outputs.reasons, summary]).toEqual(['focused', expect.stringContaining('test/cart.js:1')])
  })

  test("keeps the user's own flags and environment", async () => {
    const cwd = repositoryOf({
      'setup.js': 'globalThis.isSetUp = true',
      'test/env.js': `it('is as it was', () => require('assert').deepEqual(
        [isSetUp, process.env[['MOCHA', 'OPTIONS'].join('_')], process.env.MEASURED_GATE_RECORDS], [true, '--require ./setup.js', undefined]))`,
    })
    const { outputs, summary } = await gate({ run: MOCHA }, cwd, { MOCHA_OPTIONS: '--require ./setup.js' })
    expect(outputs.verdict).toBe('pass')
    expect(summary).toContain('1 of 1 test file measured')
  })
})

const unittestFile = name => `import unittest\nclass ${name}(unittest.TestCase):\n    def test_it(self): pass\n`
const PYTHON = {
  'tests/__init__.py': '',
  'tests/test_cart.py': unittestFile('Cart'),
  'tests/test_helpers.py': 'def make_cart(): return []\n',
  'old/test_stray.py': unittestFile('Stray'),
}
const goFile = (name, head = '') => `${head}package shop\nimport "testing"\nfunc Test${name}(t *testing.T) {}\n`
const GO = {
  'go.mod': 'module example.com/shop\ngo 1.19\n',
  'cart/cart_test.go': goFile('Cart'),
  'old/go.mod': 'module example.com/old\ngo 1.19\n',
  'old/stray_test.go': goFile('Stray'),
}

describe.each([
  ['pytest tests', PYTHON, 'old/test_stray.py'],
  ['pytest -q tests', PYTHON, 'old/test_stray.py'],
  ['python3 -m unittest -v', PYTHON, 'old/test_stray.py'],
  ['go test ./...', GO, 'old/stray_test.go'],
  [
    'go test -json ./cart',
    { ...GO, 'old/stray_test.go': '', 'cart/db_test.go': goFile('Db', '//go:build db\n\n') },
    'cart/db_test.go',
  ],
])('%s', (run, files, stray) => {
  test('lists the file that did not run, and blocks on it only under test-files', async () => {
    const cwd = repositoryOf(files)
    const shown = await gate({ run }, cwd)
    expect(shown.outputs.verdict).toBe('pass')
    expect(shown.summary).toMatch(RegExp(`1 of 2 test files measured[^]*\`${stray}\``))
    expect((await gate({ run, 'test-files': 'auto' }, cwd)).outputs.reasons).toBe('not-run')
  })
})

test('unittest without -v is quiet, and test-files names the flag', async () => {
  const [run, cwd] = ['python3 -m unittest', repositoryOf(PYTHON)]
  expect((await gate({ run }, cwd)).summary).not.toContain('test file')
  const { outputs, summary } = await gate({ run, 'test-files': 'auto' }, cwd)
  expect(outputs.reasons).toBe('unproven')
  expect(summary).toContain('unittest: -v')
})

describe('the skips of plain pytest', () => {
  const skipping = reason => ({
    'test_shop.py': `import pytest\ndef test_adds(): pass\ndef test_rounds(): pass\n@pytest.mark.skip(reason="${reason}")\ndef test_answers(): pass\n`,
  })
  const printed = ({ log }) => /=+ test session starts[^]* skipped in /.exec(log)[0]

  test.each(['pytest', 'pytest -q', 'pytest -n 2', 'PYTHONPATH=. pytest', 'PYTHONPATH=$PYTHONPATH:src pytest -q'])(
    '%s is blind for a missing key',
    async run => {
      const { outputs } = await gate({ run }, repositoryOf(skipping('OPENAI_API_KEY is not set')))
      expect(outputs).toMatchObject({ verdict: 'blind', reasons: 'auth', passed: '2', blind: '1' })
    },
  )

  test('another reason still passes, and pytest prints what it would have', async () => {
    const cwd = repositoryOf(skipping('the importer is being removed'))
    const hooked = await gate({ run: 'pytest' }, cwd)
    const left = await gate({ run: 'pytest', 'watch-calls': 'off' }, cwd)
    expect(hooked.outputs).toMatchObject({ verdict: 'pass', skipped: '1' })
    expect(hooked.summary).toContain('the importer is being removed')
    expect(left.summary).not.toContain('the importer is being removed')
    expect(printed(hooked)).toBe(printed(left))
  })

  test('the reasons come beside the hook that watches calls', async () => {
    const cwd = repositoryOf(skipping('OPENAI_API_KEY is not set'))
    const { outputs } = await gate({ run: 'pytest', 'result-file': 'r.json' }, cwd, { OPENAI_API_KEY: '' })
    expect(outputs.reasons).toBe('auth')
    expect(JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8')).observations[0].calls.watched).toEqual(['Python'])
  })
})

test('jobs cover the files together, and the roll-up lists what every leg skipped', async () => {
  const cwd = repositoryOf({
    'test/cart.js': "it('adds', () => {})\nit('rounds', () => {})\nit.skip('refunds', () => {})",
    'py/test_tax.py': 'def test_taxes(): pass\n',
    'py/test_stray.py': 'def test_stray(): pass\n',
  })
  await gate({ run: MOCHA, 'result-file': 'results/js.json' }, cwd)
  const python = file =>
    gate({ run: `pytest ${file}`, 'working-directory': 'py', 'result-file': `../results/${file}.json` }, cwd)
  const rollUp = () => gate({ reports: 'results/*.json', 'test-files': 'auto' }, cwd, { GITHUB_JOB: 'all' })
  await python('test_tax.py')
  const short = await rollUp()
  expect(short.outputs.reasons).toBe('not-run')
  expect(short.summary).toContain('Nothing was measured in py/test_stray.py')

  await python('test_stray.py')
  const whole = await rollUp()
  expect(whole.outputs.verdict).toBe('pass')
  expect(whole.summary).toMatch(/3 of 3 test files measured[^]*1 test that every leg skipped[^]*refunds/)
})
