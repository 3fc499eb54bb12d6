import { outlineOf } from '../../src/tools/languages/javascript-outline.js'

const markersIn = source =>
  outlineOf(source)
    .filter(({ marker }) => marker)
    .map(({ marker, line, isUnconditional }) => `${marker}:${line}${isUnconditional ? '' : '?'}`)

test.each([
  ["it.only('a', () => {})", ['it.only:1']],
  ["/* a\r\nb */\r\ndescribe('a', function () {\r\n  fit('b', () => {})\r\n})", ['fit:4']],
  ["test.describe.serial.only('a', () => {})", ['test.describe.serial.only:1']],
  ["test.only.each([[1, ')']])('a %d', () => {})", ['test.only.each:1']],
  ["it.only.each`\n${1}`('a', () => {})\nit.only('b', () => {})", ['it.only.each:1', 'it.only:3']],
  ["await test('a', { timeout: 5, only: true }, () => {})", ['only: true:1']],
  ["const a = /['(]/\nconst b = <p>it's</p>\nit.only('a', (): void => {})", ['it.only:3']],
  ["if (debug) it.only('a', () => {})", ['it.only:1?']],
  ["function later() {\n  it.only('a', () => {})\n}", ['it.only:2?']],
  ["// it.only('a')\n/* fit('a') */\nconst a = ['it.only(\"a\")', `\n${b} it.only('a')`]", []],
  ["const run = debug ? it.only : it\nrunner.it.only('a')", []],
  ["describe.skip('a', () => { it.only('b', () => {}) })", []],
  ["it('tests a runner', () => { it.only('b', () => {}) })", []],
  ["test('a', { only: false, data: { only: true } }, () => {})", []],
  ['fit(model, data)', []],
])('the markers of %j', (source, expected) => expect(markersIn(source)).toEqual(expected))

test('a title is kept up to its first computed part', () => {
  const source = "it('whole', f); it(`adds ${a}`, f); it('rounds ' + a, f); it.each(a)('takes %s', f); it(name, f)"
  expect(outlineOf(source).map(({ title, isWholeTitle }) => [title, isWholeTitle])).toEqual([
    ['whole', true],
    ['adds', false],
    ['rounds', false],
    ['takes', false],
    ['', false],
  ])
})
