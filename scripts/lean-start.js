// esbuild plugins that keep start-up short. Every run pays for whatever its first chunk holds.
import { join, relative } from 'node:path'

/** Imported by a library for features that the gate never calls: an HTTP client, a process runner, an XML writer. */
const UNUSED = [
  [/@actions[/\\]core/, /^\.\/(oidc-utils|platform|summary|path-utils)\.js$/],
  [/fast-xml-parser/, /xmlbuilder|^fast-xml-builder$/],
]

const dropUnused = {
  name: 'drop-unused',
  setup(bundler) {
    for (const [importer, filter] of UNUSED) {
      bundler.onResolve({ filter }, async ({ path, resolveDir, kind, pluginData }) => {
        if (pluginData || !importer.test(resolveDir)) return undefined
        return { path: (await bundler.resolve(path, { resolveDir, kind, pluginData: true })).path, sideEffects: false }
      })
    }
  },
}

/** What both entry points load before the command starts. */
const START_UP = ['pipeline/conclude', 'settings/parse', 'run/process-host', 'github/origin']

/** esbuild makes a chunk for each set of importers. If every lazy module imports these, that is one file and not twenty. */
const oneStartUpChunk = {
  name: 'one-start-up-chunk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && !resolveDir.includes('node_modules')
        ? { namespace: 'lazy', path: relative('.', join(resolveDir, path)).replaceAll('\\', '/') }
        : undefined,
    )
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `${START_UP.map(name => `import './src/${name}.js';`).join('')} export * from './${path}'`,
      resolveDir: '.',
    }))
  },
}

export const leanStart = {
  plugins: [dropUnused, oneStartUpChunk],
  // The encoding sniffer wants only the names of encodings, not 170 kB of their tables.
  // fdir's ES build would search the disk for picomatch at each start. Its CommonJS build lets that be bundled.
  alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js', fdir: './node_modules/fdir/dist/index.cjs' },
}
