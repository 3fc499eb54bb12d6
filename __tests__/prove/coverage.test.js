import { proveCoverage } from '../../src/prove/coverage.js'
import { pathGlobs } from '../../src/settings/path-globs.js'
import { workspace } from '../support/gate.js'

const CODE = 'export function add(a, b) {\n  return a + b\n}\n'
const sources = (...paths) => workspace(Object.fromEntries(paths.map(path => [path, CODE])))
const ran = (path, report) => ({ path, state: 'ran', report })
const prove = async (glob, files, directory) => (await proveCoverage(pathGlobs([glob]), files, directory))[0]

test('names each source that falls short, and how', async () => {
  const files = [ran('src/a.js'), { path: 'src/b.js', state: 'loaded' }, { path: 'src/c.js', state: 'never' }]
  expect(await prove('src/**', files, sources('src/a.js', 'src/b.js', 'src/c.js', 'src/d.js'))).toEqual({
    setting: 'require-coverage',
    line: 'src/**',
    holds: false,
    detail: 'loaded, but no function was entered: src/b.js; never ran: src/c.js; not in any coverage file: src/d.js',
  })
})

test.each(['src', 'src/', './src/*.js', 'src/a.js'])('%s names src/a.js', async glob => {
  expect(await prove(glob, [ran('src/a.js')], sources('src/a.js'))).toMatchObject({
    holds: true,
    detail: 'ran: src/a.js',
  })
})

test('a glob must name something to execute, and there must be coverage', async () => {
  const directory = sources('src/a.js')
  const files = [ran('src/a.js'), { path: 'types/a.ts', state: 'nothing-to-run' }]
  const detail = 'it names no source with anything to execute'
  expect(await prove('lib/**', files, directory)).toMatchObject({ holds: false, detail })
  expect(await prove('types/**', files, directory)).toMatchObject({ holds: false, detail })
  expect(await prove('src/**', [], directory)).toMatchObject({
    holds: false,
    detail: 'not in any coverage file: src/a.js. No report holds any coverage',
  })
})

test('coverage files merge, in any order', async () => {
  const files = [{ path: 'a.js', state: 'never' }, ran('a.js')]
  for (const order of [files, files.toReversed()])
    expect((await prove('a.js', order, sources('a.js'))).holds).toBe(true)
})

test('needs no sources on disk', async () => {
  expect((await prove('src/**', [ran('src/a.js')], workspace())).holds).toBe(true)
})

test.each([
  ['README.md', 'Add numbers', true],
  ['a.test.js', CODE, true],
  ['test_a.py', 'def test_a(): pass', true],
  ['__init__.py', '"""The package.\nIt adds."""\nfrom .a import add\n', true],
  ['types.ts', "import type { A } from './a'\n/**\n * B\n */\nexport interface B {\n  add(): A\n}\n", true],
  ['index.ts', "export * from './a'\nexport { b } from './b'\n", true],
  ['doc.go', 'package a\n\ntype A struct{}\nconst B = 1\n', true],
  ['b.go', 'package a\n\nfunc B() {}\n', false],
  ['b.py', 'def b():\n    pass\n', false],
  ['b.ts', 'export type A = 1\nexport const b = (): A => 1\n', false],
])('%s may be left out of the coverage: %j, %s', async (name, text, holds) => {
  const directory = workspace({ 'src/a.js': CODE, [`src/${name}`]: text })
  expect((await prove('src/**', [ran('src/a.js')], directory)).holds).toBe(holds)
})

describe('paths', () => {
  test.each([
    ['src/cart/a.js', '/build/other/src/cart/a.js'],
    ['src/cart/a.js', 'D:\\a\\app\\src\\cart\\a.js'],
    ['src/cart/a.js', '../src/cart/a.js'],
    ['src/main/java/com/acme/A.java', 'com/acme/A.java'],
    ['cart/a.go', 'example.com/acme/app/cart/a.go'],
    ['backend/cart/a.go', 'example.com/acme/app/cart/a.go', 'backend/cover.out'],
  ])('%s is found as %s', async (source, written, report = '') => {
    expect((await prove(source, [ran(written, report)], sources(source))).holds).toBe(true)
  })

  test('an absolute path inside the directory means only that file', async () => {
    const directory = sources('a.js', 'src/a.js')
    const files = [ran(`${directory}/src/a.js`)]
    expect((await prove('src/a.js', files, directory)).holds).toBe(true)
    expect((await prove('a.js', files, directory)).holds).toBe(false)
  })

  test.each([
    ['src/a.js', 'lib/a.js'],
    ['a.js', 'node_modules/other/a.js'],
    ['a.js', 'src/a.js'],
  ])('%s gets no credit for %s', async (source, written) => {
    expect((await prove(source, [ran(written)], sources(source, 'src/a.js'))).holds).toBe(false)
  })

  test("a package's coverage is of that package", async () => {
    const directory = sources('src/index.js', 'packages/a/src/index.js', 'packages/b/src/index.js')
    const { detail } = await prove('**', [ran('src/index.js', 'packages/a/coverage/lcov.info')], directory)
    expect(detail).toBe('not in any coverage file: packages/b/src/index.js, src/index.js')
  })

  test('a path that fits two sources proves neither', async () => {
    const directory = sources('a/src/index.js', 'b/src/index.js')
    const { holds, detail } = await prove('a/**', [ran('src/index.js', 'lcov.info')], directory)
    expect(holds).toBe(false)
    expect(detail).toContain('another source of the same name')
  })
})
