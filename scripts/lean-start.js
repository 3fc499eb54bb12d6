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

/** What every run loads while the command runs. */
const AFTERWARDS = 'pipeline/after-the-command'
/** The lazy modules that a command may have to wait for. They must not bring that along. */
const BEFOREHAND = /\/(?:settings|inject|drill)\/|\/(?:watch|find|earlier|definition|result-destination)\.js$/

/** esbuild makes a chunk for each set of importers. Where lazy modules all import the same, that is one file and not twenty. */
const fewChunks = {
  name: 'few-chunks',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && !resolveDir.includes('node_modules')
        ? { namespace: 'lazy', path: relative('.', join(resolveDir, path)).replaceAll('\\', '/') }
        : undefined,
    )
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => {
      const shared = BEFOREHAND.test(path) ? START_UP : [...START_UP, AFTERWARDS]
      return {
        contents: `${shared.map(name => `import './src/${name}.js';`).join('')} export * from './${path}'`,
        resolveDir: '.',
      }
    })
  },
}

export const leanStart = {
  plugins: [dropUnused, fewChunks],
  // The encoding sniffer wants only the names of encodings, not 170 kB of their tables.
  // fdir's ES build would search the disk for picomatch at each start. Its CommonJS build lets that be bundled.
  alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js', fdir: './node_modules/fdir/dist/index.cjs' },
}
