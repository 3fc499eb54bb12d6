// Builds dist/: the entry points, the chunks that they load on demand, and the licences of what they hold.
import { build, transform } from 'esbuild'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** Every run pays to load what is imported. These are imported for features that the gate never calls. */
const UNUSED = [
  [/@actions[/\\]core/, /^\.\/(oidc-utils|platform|summary|path-utils)\.js$/],
  [/fast-xml-parser/, /xmlbuilder|^fast-xml-builder$/],
]
const leanStart = {
  name: 'lean-start',
  setup(bundler) {
    for (const [importer, filter] of UNUSED) {
      bundler.onResolve({ filter }, async ({ path, resolveDir, kind, pluginData }) => {
        if (pluginData || !importer.test(resolveDir)) return undefined
        return { path: (await bundler.resolve(path, { resolveDir, kind, pluginData: true })).path, sideEffects: false }
      })
    }
  },
}

const common = { minify: !process.env.PLAIN, platform: 'node', target: 'node20', legalComments: 'none' }
const { metafile, outputFiles } = await build({
  ...common,
  entryPoints: { action: 'src/action.ts', cli: 'src/cli.ts', 'cache-transfer': 'src/github/cache-transfer.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  preserveSymlinks: true,
  metafile: true,
  write: false,
  logLevel: 'warning',
  plugins: [leanStart],
  // The sniffer wants only the names of encodings, not 170 kB of their tables.
  alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' },
})

rmSync('dist', { recursive: true, force: true })
mkdirSync('dist')
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n')

// esbuild splits only ES modules, and Node starts CommonJS about 15 ms sooner.
for (const { path, text } of outputFiles) {
  const { code } = await transform(text, {
    ...common,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
  })
  writeFileSync(path, code, { mode: basename(path) === 'cli.js' ? 0o755 : 0o644 })
}

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))
const packages = new Set(bundled.flatMap(path => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
const notices = [...packages].sort().map(folder => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const files = readdirSync(folder).filter(file => /^(licen[cs]e|notice|copying)/i.test(file))
  const texts = files.sort().map(file => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
})
writeFileSync('dist/licenses.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
if (process.env.META) writeFileSync(process.env.META, JSON.stringify(metafile))
