import { Linter } from 'eslint'
import { join } from 'node:path'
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
