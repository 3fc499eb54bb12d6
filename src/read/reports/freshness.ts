import { readFileSync, statSync, type Stats } from 'node:fs'
import { join, posix, relative, resolve } from 'node:path'
import { git } from '../../run/git.js'

/** Past this many paths, listing the whole folder is quicker than a long command line. */
const MOST_NAMED_PATHS = 100

function statOf(directory: string, path: string): Stats | undefined {
  try {
    return statSync(resolve(directory, path))
  } catch {
    return undefined
  }
}

/** Not the change time: a `chmod` would make an old report look new. */
const stampOf = (stats: Stats | undefined): string | undefined => stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`

/** Notes the files as they are before a run, and tells afterwards which of them it left alone. */
export function noteFiles(paths: string[], directory: string): (path: string) => boolean {
  // By stamp and not by path, so that an old report stays old when it is renamed.
  const before = new Set(paths.flatMap(path => stampOf(statOf(directory, path)) ?? []))
  return path => before.has(stampOf(statOf(directory, path)) ?? '')
}

/** The change time too, since an old file may be dated in the future. */
export function isWrittenSince(path: string, directory: string, time: number): boolean {
  const stats = statOf(directory, path)
  return !!stats && Math.min(stats.mtimeMs, stats.ctimeMs) >= time
}

/** Without a run to compare with, a file is old if git tracks it unchanged. */
export async function trackedUnchanged(paths: string[], directory: string, root: string): Promise<Set<string>> {
  const inside = paths.filter(
    path => !path.startsWith('../') || !relative(root, resolve(directory, path)).startsWith('..'),
  )
  if (!inside.length || !mayBeTracked(inside, root)) return new Set()
  const named = inside.length > MOST_NAMED_PATHS ? [':/'] : inside.map(path => `:(literal)${path}`)
  const unchanged = new Set<string>()
  // Each tracked file is listed as `H path`, and once more as `C path` if it differs.
  for (const entry of (await git(directory, 'ls-files', '-z', '-t', '--cached', '--modified', '--', ...named)) ?? []) {
    if (entry.startsWith('H')) unchanged.add(entry.slice(2))
    else unchanged.delete(entry.slice(2))
  }
  return unchanged
}

/** Starting git is a fifth of a small run, and reports are seldom tracked. Up to version 3, its index spells out each path. */
function mayBeTracked(paths: string[], root: string): boolean {
  try {
    const index = readFileSync(join(root, '.git/index'))
    // A split or sparse index leaves paths out.
    if (index.readUInt32BE(4) > 3 || ['link', 'sdir'].some(extension => index.includes(`${extension}\0`))) return true
    const pieces = new Set(
      paths.map(path =>
        path.includes('/') && !path.startsWith('../') ? `${posix.dirname(path)}/` : posix.basename(path),
      ),
    )
    return pieces.size > MOST_NAMED_PATHS || [...pieces].some(piece => index.includes(piece))
  } catch {
    // A repository with no index yet tracks nothing. A worktree keeps its index elsewhere.
    return !statOf(root, '.git')?.isDirectory()
  }
}
