// Builds dist/: the two entry points, the chunks that they load on demand, and the licences of what they hold.
import { build } from 'esbuild'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

/** @actions/core imports an HTTP client and a process runner for features that the gate never calls. */
const dropUnusedToolkit = {
  name: 'drop-unused-toolkit',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(oidc-utils|platform|summary)\.js$/ }, ({ path, resolveDir }) =>
      /@actions[/\\]core/.test(resolveDir) ? { path: `${resolveDir}/${path.slice(2)}`, sideEffects: false } : undefined,
    )
  },
}

rmSync('dist', { recursive: true, force: true })
const { metafile } = await build({
  entryPoints: { action: 'src/action.ts', cli: 'src/cli.ts', 'cache-transfer': 'src/github/cache-transfer.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  legalComments: 'none',
  preserveSymlinks: true,
  metafile: true,
  logLevel: 'warning',
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
  plugins: [dropUnusedToolkit],
})
