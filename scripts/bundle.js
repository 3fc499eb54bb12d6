// Builds dist/: the entry points, the chunks that they load on demand, and the licences of what they hold.
import { build, transform } from 'esbuild'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { bundleHooks } from './bundle-hooks.js'
import { leanStart } from './lean-start.js'

const target = { minify: true, platform: 'node', target: 'node20', legalComments: 'none' }
const bundling = {
  ...target,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  preserveSymlinks: true,
  metafile: true,
  write: false,
}
const builds = await Promise.all([
  build({ ...bundling, ...leanStart, entryPoints: ['src/action.ts', 'src/cli.ts'], splitting: true }),
  build({ ...bundling, entryPoints: ['src/github/cache-transfer.ts'] }),
])

rmSync('dist', { recursive: true, force: true })
mkdirSync('dist')
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n')
await bundleHooks()

// esbuild splits only ES modules, and Node starts CommonJS sooner.
for (const { path, text } of builds.flatMap(({ outputFiles }) => outputFiles)) {
  const { code } = await transform(text, {
    ...target,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__moduleUrl' },
    banner: text.includes('import.meta.url')
      ? "const __moduleUrl = require('node:url').pathToFileURL(__filename).href;"
      : '',
  })
  writeFileSync(path, code, { mode: basename(path) === 'cli.js' ? 0o755 : 0o644 })
}

const bundled = builds
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.keys(inputs))
const packages = new Set(bundled.flatMap(path => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
const notices = [...packages].sort().map(folder => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const files = readdirSync(folder).filter(file => /^(licen[cs]e|notice|copying)/i.test(file))
  const texts = files.sort().map(file => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
})
writeFileSync('dist/licenses.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
