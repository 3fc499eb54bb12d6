// esbuild plugins that keep start-up short. Every run pays for whatever its first chunk holds.
import { readFileSync } from 'node:fs'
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

const REWRITES = [
  // Loading node:crypto takes 5 ms, for a delimiter that no output of ours could hold: all are numbers and reasons' ids.
  [/^import \* as crypto .*/m, 'const crypto = { randomUUID: () => Math.random().toString(36).slice(2) };'],
  // A namespace import copies every export of a built-in module, one getter at a time.
  [/^import \* as (\w+) from (["']\w+["']);/gm, 'const $1 = require($2);'],
  // fdir searches the disk for a picomatch of its own, which tinyglobby never asks it to use.
  [/^import \{ createRequire \}.*|^var __require = .*|^\s*(pm = )?__require(\.resolve)?\("picomatch"\);/gm, ''],
  // These tables serve the parser's own entity decoder, which ours replaces.
  [/^import \{ isUnsafe,.*/m, 'const isUnsafe = () => true, HTML_CONTEXT = [], XML_CONTEXT = [];'],
]

const rewrite = {
  name: 'rewrite',
  setup(bundler) {
    bundler.onLoad(
      { filter: /(@actions[/\\]core[/\\]lib[/\\].*command|fdir[/\\].*|OrderedObjParser)\.m?js$/ },
      ({ path }) => ({
        contents: REWRITES.reduce(
          (text, [pattern, replacement]) => text.replace(pattern, replacement),
          readFileSync(path, 'utf8'),
        ),
      }),
    )
  },
}

/** esbuild makes a chunk for each set of importers. If every lazy module imports the pipeline, that is one file and not twenty. */
const oneStartUpChunk = {
  name: 'one-start-up-chunk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && !resolveDir.includes('node_modules')
        ? { namespace: 'lazy', path: relative('.', join(resolveDir, path)).replaceAll('\\', '/') }
        : undefined,
    )
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `import './src/pipeline/conclude.js'; export * from './${path}'`,
      resolveDir: '.',
    }))
  },
}

export const leanStart = {
  plugins: [dropUnused, rewrite, oneStartUpChunk],
  // picomatch would have Node build this object, only to learn the platform.
  define: { navigator: 'undefined' },
  // The encoding sniffer wants only the names of encodings, not 170 kB of their tables.
  alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' },
}
