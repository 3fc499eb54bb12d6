import { Linter } from 'eslint'
import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { importsRunOneWay } from '../scripts/layers.js'
import { ROOT } from './support/gate.js'

const config = { plugins: { own: { rules: { layers: importsRunOneWay } } }, rules: { 'own/layers': 'error' } }

test.each([
  ['judge/a.js', "import '../model/b.js'", 0],
  ['judge/a.js', "import './b.js'", 0],
  ['model/a.js', "import '../judge/b.js'", 1],
  ['read/deep/a.js', "await import('../../tools/index.js')", 1],
  ['unlisted/a.js', "export * from '../model/b.js'", 1],
])('%s: %s gives %i errors', (file, code, errors) =>
  expect(new Linter({ cwd: ROOT }).verify(code, config, join(ROOT, 'src', file))).toHaveLength(errors),
)

/** The folders that import, by some way, from a folder beside them that imports from them. `imports` are pairs of files. */
function foldersInCycles(imports) {
  const uses = new Map()
  for (const files of imports) {
    const [from, to] = files.map(file => posix.dirname(file).split('/'))
    const depth = from.findIndex((name, at) => name !== to[at]) + 1
    if (!depth || depth > to.length) continue
    const [user, used] = [from, to].map(names => names.slice(0, depth).join('/'))
    uses.set(user, (uses.get(user) ?? new Set()).add(used))
  }
  return [...uses.keys()].filter(folder => {
    const reached = new Set(uses.get(folder))
    for (const other of reached) for (const next of uses.get(other) ?? []) reached.add(next)
    return reached.has(folder)
  })
}

test('a cycle is found at any depth', () => {
  const imports = [
    't/a/1.js t/b/1.js',
    't/b/2.js t/c/deep/1.js',
    't/c/1.js t/a/2.js',
    't/d/1.js t/a/1.js',
    't/1.js t/d/1.js',
  ]
  expect(foldersInCycles(imports.map(pair => pair.split(' ')))).toEqual(['t/a', 't/b', 't/c'])
})

test('no folder of src/ is in an import cycle', () => {
  const imports = readdirSync(join(ROOT, 'src'), { recursive: true })
    .map(path => `src/${path.replaceAll('\\', '/')}`)
    .filter(path => path.endsWith('.ts'))
    .flatMap(path =>
      Array.from(readFileSync(join(ROOT, path), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g), ([, target]) => [
        path,
        posix.join(path, '..', target),
      ]),
    )
  expect(imports.length).toBeGreaterThan(1000)
  expect(foldersInCycles(imports)).toEqual([])
})
