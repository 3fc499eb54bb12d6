import { dirname, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

// The folders of src/, from the leaves up. Each may import only from those before it.
export const LAYERS = [
  'model',
  'text',
  'redact',
  'settings',
  'run',
  'inject',
  'read',
  'classify',
  'reconcile',
  'prove',
  'judge',
  'repository',
  'calls',
  'drill',
  'results',
  'present',
  // Last but for the pipeline, so that no stage can know a tool by name.
  'tools',
  'pipeline',
  'github',
  'terminal',
]

const layerOf = path => relative(fileURLToPath(new URL('../src', import.meta.url)), path).split(sep)[0]

/** An ESLint rule. The built-in `no-restricted-imports` does not see `import()`. */
export const importsRunOneWay = {
  create(context) {
    const own = layerOf(context.filename)
    if (own.endsWith('.ts')) return {}
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return
      const other = layerOf(resolve(dirname(context.filename), source.value))
      if (other !== own && !LAYERS.slice(0, Math.max(0, LAYERS.indexOf(own))).includes(other))
        context.report({ node: source, message: `${own}/ may not import from ${other}: see scripts/layers.js.` })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}
