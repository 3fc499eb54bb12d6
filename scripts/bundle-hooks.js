// Builds dist/hooks/: the code that the gate copies to where the command's Node and Python processes load it.
import { build } from 'esbuild'
import { cpSync } from 'node:fs'

const NODE = {
  'loader/loader': 'src/inject/node/loader.ts',
  'calls/node': 'src/tools/calls-hook.ts',
  'calls/error-kind': 'src/calls/error-kind.ts',
  'mocha/listener': 'src/tools/mocha/listener.ts',
  'mocha/node': 'src/tools/mocha/preload.ts',
  'drill/node': 'src/drill/node/start.ts',
}
const PYTHON = {
  'loader/site/sitecustomize.py': 'src/inject/python/sitecustomize.py',
  'loader/loader.py': 'src/inject/python/loader.py',
  'calls/hook.py': 'src/calls/python/hook.py',
  'pytest/hook.py': 'src/tools/pytest/hook.py',
  'drill/hook.py': 'src/drill/python/hook.py',
}

export async function bundleHooks() {
  for (const [to, from] of Object.entries(PYTHON)) cpSync(from, `dist/hooks/${to}`)
  await build({
    entryPoints: NODE,
    outdir: 'dist/hooks',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    minify: true,
    platform: 'node',
    // The command's Node may be older than the gate's.
    target: 'node16',
  })
}
