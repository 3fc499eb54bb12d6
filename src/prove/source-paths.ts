import { posix } from 'node:path'
import { groupBy } from '../model/group-by.js'
import type { CoveredFile } from '../read/contents.js'

/** A copy that a package manager put there says nothing of the source with the same name. */
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|dist-packages)\//

/**
 * Finds the source on disk that a coverage file means. Its paths may be absolute, from another machine,
 * relative to a package or a source folder, or prefixed with a module's name. All that they keep is their end.
 */
export function sourceFinder(sources: string[], directory: string): (file: CoveredFile) => string[] {
  const root = `${slashed(directory).replace(/\/$/, '')}/`
  const byName = groupBy(sources, source => posix.basename(source))

  return ({ path: written, report = '' }) => {
    const path = slashed(written)
    const namesakes = byName.get(posix.basename(path)) ?? []
    if (path.startsWith(root)) return [path.slice(root.length)]
    if (INSTALLED.test(path)) return []

    const parts = path.split('/').filter(part => part !== '..')
    const reportFolder = slashed(report).split('/').slice(0, -1)
    const ranked = groupBy(namesakes, source => fit(source.split('/'), parts, reportFolder))
    const best = Math.max(0, ...ranked.keys())
    return best > 0 ? (ranked.get(best) ?? []) : [path]
  }
}

const slashed = (path: string): string => posix.normalize(path.replaceAll('\\', '/'))

function sharedStart(one: string[], other: string[]): number {
  const differs = one.findIndex((part, index) => part !== other[index])
  return differs < 0 ? one.length : differs
}

/** 0 for no fit. A longer shared end is better, then a place nearer to the coverage file, then an exact root. */
function fit(source: string[], covered: string[], reportFolder: string[]): number {
  const shared = sharedStart(source.toReversed(), covered.toReversed())
  const base = source.slice(0, source.length - shared)
  const nearness = sharedStart(base, reportFolder)
  const holdsReport = nearness === base.length
  if (!holdsReport && shared < covered.length) return 0
  return shared * 1e6 + nearness * 2 + Number(holdsReport)
}
