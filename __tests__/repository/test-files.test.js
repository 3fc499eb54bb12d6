import { skippedEverywhere } from '../../src/present/wording/test-files.js'
import { serialiseResult } from '../../src/results/result-file.js'
import { gateInProcess } from '../support/in-process.js'

const JS = "test('adds', () => {})\n"
const junit = (...cases) =>
  `<testsuite name="s">${cases.map(facts => `<testcase name="t" ${facts}/>`).join('')}</testsuite>`
const jest = (prefix, ...paths) =>
  [
    ...paths.map(path => `PASS ${path}`),
    '',
    `Test Suites: ${paths.length} passed, ${paths.length} total`,
    'Tests: 2 passed, 2 total',
    'Time: 1 s',
  ]
    .map(line => `${prefix}${line}\n`)
    .join('')
const gate = (inputs, files, isTracked = true) => gateInProcess(inputs, { files, isTracked })
const ofLog = async (log, files) => (await gate({ run: 'cat log' }, { ...files, log })).observations[0].testFiles
const ofReport = async (report, files) =>
  (await gate({ run: 'cp log r.xml', reports: 'r.xml' }, { ...files, log: report })).observations[0].testFiles
const causesOf = ({ judgement }) => judgement.causes.map(({ reason, subject }) => `${reason} ${subject}`)

test('helpers, fixtures, vendored code and other languages are not listed', async () => {
  const others = ['test/helpers/a.js', 'test/fixtures/a.test.js', 'vendor/a.test.js', 'src/latest.js']
  const files = {
    ...Object.fromEntries(
      ['a.test.js', 'b.test.js', 'src/helpers/c.test.js', 'test/d.js', ...others].map(path => [path, JS]),
    ),
    'test/setup.js': 'beforeEach(() => {})\n',
    'test_a.py': 'def test_a(): pass\n',
  }
  expect(await ofLog(jest('', 'a.test.js', 'b.test.js'), files)).toMatchObject({
    measured: ['a.test.js', 'b.test.js'],
    notRun: ['src/helpers/c.test.js', 'test/d.js'],
  })
})

test('a package that dropped out of a workspace run is listed, though its files have namesakes', async () => {
  const files = Object.fromEntries(['cart', 'tax', 'old'].map(name => [`packages/${name}/test/index.test.js`, JS]))
  const log = ['cart', 'tax']
    .map(name => `packages/${name} test$ jest\n` + jest(`packages/${name} test: `, 'test/index.test.js'))
    .join('')
  expect((await ofLog(log, files)).notRun).toEqual(['packages/old/test/index.test.js'])
})

test("a group's title that looks like a path names no file", async () => {
  const log = '\n\n  lib/cart.js\n    ✔ adds\n\n\n  1 passing (2ms)\n\n'
  const files = { 'lib/cart.js': '', 'test/cart.js': JS }
  expect(await ofLog(log, files)).toMatchObject({ measured: [], notRun: [], unknown: ['test/cart.js'] })
})

test('a name that fits several files proves none of them', async () => {
  const files = { 'a/test/index.test.js': JS, 'b/test/index.test.js': JS }
  expect(await ofLog(jest('', 'test/index.test.js'), files)).toMatchObject({
    measured: [],
    unknown: Object.keys(files),
  })
})

test.each([
  ['a module', 'classname="tests.test_cart.TestCart"', 'api/tests/test_cart.py', 'def test_a(): pass'],
  ['a class', 'classname="com.shop.CartTest$Inner"', 'src/test/java/com/shop/CartTest.java', '  @Test'],
  ['a path in a container', 'file="/app/tests/CartTest.php"', 'tests/CartTest.php', 'function testAdds'],
  ['a compiled file', 'file="build/src/cart.test.js"', 'src/cart.test.ts', JS],
])('%s leads to its file', async (_, facts, path, text) => {
  const other = path.replace(/cart(?=[^/]*$)/i, 'Tax')
  expect(await ofReport(junit(facts), { [path]: text, [other]: text })).toMatchObject({
    measured: [path],
    notRun: [other],
  })
})

describe('test-files', () => {
  const files = { 'a.test.js': JS, 'b.test.js': JS, 'old/c.test.js': JS, log: jest('', 'a.test.js', 'b.test.js') }

  test.each([
    ['auto', ['not-run old/c.test.js']],
    ['auto\n!old', []],
    ['./*.test.js', []],
    ['**/*.test.js\nold', ['not-run old/c.test.js']],
    ['e2e/**', ['unproven e2e/**']],
  ])('%j', async (globs, expected) => {
    expect(causesOf(await gate({ run: 'cat log', 'test-files': globs }, files))).toEqual(expected)
  })

  test('is unproven without a checkout', async () => {
    const { judgement } = await gate({ run: 'cat log', 'test-files': 'auto' }, files, false)
    expect(judgement.causes).toMatchObject([{ reason: 'unproven', evidence: expect.stringContaining('Check out') }])
  })

  test('is unproven where the run does not show its files', async () => {
    const log = 'Test Suites: 3 passed, 3 total\nTests: 3 passed, 3 total\nTime: 1 s\n'
    const { judgement } = await gate({ run: 'cat log', 'test-files': 'auto' }, { ...files, log })
    expect(judgement.causes).toMatchObject([
      { reason: 'unproven', evidence: expect.stringContaining('--reporters=default') },
    ])
  })

  test('a file whose cases were all skipped did not run', async () => {
    const log = junit('file="a.test.js"', 'file="b.test.js"', 'file="old/c.test.js" status="skipped"')
    const result = await gate({ run: 'cp log r.xml', reports: 'r.xml', 'test-files': 'auto' }, { ...files, log })
    expect(causesOf(result)).toEqual(['not-run old/c.test.js'])
  })

  test('a roll-up joins a result that lists its files and one that has only its cases', async () => {
    const stored = async (log, isTracked) =>
      serialiseResult(await gate({ run: 'cat log' }, { ...files, log }, isTracked), String)
    const results = {
      'one.json': await stored(files.log, true),
      'two.json': await stored(jest('', 'old/c.test.js'), false),
    }
    const rollUp = names =>
      gate(
        { run: names.map(name => `cp ${name} ${name}.new`).join(';'), reports: '*.new', 'test-files': 'auto' },
        { ...files, ...results },
      )
    expect(causesOf(await rollUp(['one.json']))).toEqual(['not-run old/c.test.js'])
    expect(causesOf(await rollUp(['one.json', 'two.json']))).toEqual([])
  })
})

test('a test that some leg ran, or may have run, is not one that every leg skipped', () => {
  const leg = (...cases) => ({ cases: cases.map(([outcome, suite, name]) => ({ outcome, suite, name })) })
  const legs = [
    leg(['skipped', 't/a', 'never'], ['skipped', 't/a', 'on Windows'], ['skipped', 't/b', 'counted']),
    leg(['skipped', 't\\a', 'never'], ['passed', 't\\a', 'on Windows'], ['passed', 't\\b', '']),
  ]
  expect(skippedEverywhere(legs).map(({ item }) => item.name)).toEqual(['never'])
  expect(skippedEverywhere(legs.slice(0, 1))).toEqual([])
})

test.each([
  [{}, true],
  [{ 'min-tests': '2' }, false],
  [{ require: 'gate.measured > 1' }, false],
])('whether %j leaves the suite free to shrink', async (inputs, expected) => {
  expect((await gate({ run: 'echo "2 passed, 0 failed"', ...inputs }, {}, false)).isUnguarded).toBe(expected)
})
