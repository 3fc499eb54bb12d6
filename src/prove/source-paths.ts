import { posix } from 'node:path'
import { groupByEach } from '../model/group-by.js'
import type { CoveredFile } from '../read/contents.js'
import { endsOf } from '../text/slashes.js'

/** A copy that a package manager put there says nothing of the source with the same name. */
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|dist-packages)\//

/**
 * Finds the source on disk that a coverage file means. Its paths may be absolute, from another machine,
 * relative to a package or a source folder, or prefixed with a module's name. All that they keep is their end.
 * A longer shared end is better, then a place nearer to the coverage file.
 */
export function sourceFinder(sources: string[], directory: string): (file: CoveredFile) => string[] {
  const root = `${slashed(directory).replace(/\/$/, '')}/`
  const known = new Set(sources)
  const byEnd = groupByEach(sources, endsOf)
  const byEndAndFolder = new Map<string, Map<string, string[]>>()

  function endingIn(end: string): Map<string, string[]> {
    let byFolder = byEndAndFolder.get(end)
    byFolder ??= groupByEach(byEnd.get(end) ?? [], source => foldersOf(source.slice(0, -end.length)))
    byEndAndFolder.set(end, byFolder)
    return byFolder
  }

  return ({ path: written, report = '' }) => {
    const path = slashed(written)
    if (path.startsWith(root)) return [path.slice(root.length)]
    if (INSTALLED.test(path)) return []

    const folders = foldersOf(slashed(report))
    for (const [dropped, end] of endsOf(path.replace(/^(?:\.\.\/)+/, '')).entries()) {
      for (const folder of folders) {
        if (known.has(folder + end)) return [folder + end]
        const below = dropped === 0 && endingIn(end).get(folder)
        if (below) return below
      }
    }
    return [path]
  }
}

const slashed = (path: string): string => posix.normalize(path.replaceAll('\\', '/'))

/** `a/b/`, `a/` and the root. */
const foldersOf = (path: string): string[] =>
  endsOf(path)
    .map(end => path.slice(0, path.length - end.length))
    .reverse()
