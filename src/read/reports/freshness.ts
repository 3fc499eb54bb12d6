import { realpathSync, statSync, type Stats } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import { attempt } from '../../model/attempt.js'
import { git } from '../../run/git.js'
import { withSlashes } from '../../text/slashes.js'

/** Past this many paths, listing the whole folder is quicker than a long command line. */
const MOST_NAMED_PATHS = 100

const statOf = (...path: string[]): Stats | undefined => attempt(() => statSync(resolve(...path)))

/** Zero for whatever is no ordinary file. */
export function sizeOf(path: string): number {
  const stats = statOf(path)
  return stats?.isFile() ? stats.size : 0
}

/** Not the change time: a `chmod` would make an old report look new. */
export const stampOf = (stats: Stats | undefined): string | undefined =>
  stats && [stats.ino, stats.size, stats.mtimeMs].join()

/** Notes the files as they are before a run, and tells afterwards which of them it left alone. */
export function noteFiles(paths: string[], directory: string): (path: string, stamp?: string) => boolean {
  // By stamp and not by path, so that an old report stays old when it is renamed.
  const before = new Set(paths.flatMap(path => stampOf(statOf(directory, path)) ?? []))
  return (path, stamp = stampOf(statOf(directory, path))) => before.has(stamp ?? '')
}

/** The change time too, since an old file may be dated in the future. */
export function isWrittenSince(path: string, directory: string, time: number): boolean {
  const stats = statOf(directory, path)
  return !!stats && Math.min(stats.mtimeMs, stats.ctimeMs) >= time
}

/** Without a run to compare with, a file is old if git tracks it unchanged, under its own path or behind a link. */
export async function trackedUnchanged(paths: string[], directory: string, root: string): Promise<Set<string>> {
  // A workspace can hold checkouts in folders of their own, so git is asked from the working directory.
  const [top, from] = [realPathOf(root), realPathOf(directory)]
  const files = paths
    .map(path => ({ path, real: realPathOf(resolve(directory, path)) }))
    .filter(({ real }) => isInside(top, real) || isInside(from, real))
    .map(({ path, real }) => ({ path, name: withSlashes(relative(from, real)) }))
  const cached = await listed(from, '--cached', files)
  const tracked = files.filter(({ name }) => cached.has(name))
  const modified = await listed(from, '--modified', tracked)
  return new Set(tracked.filter(({ name }) => !modified.has(name)).map(({ path }) => path))
}

const isInside = (folder: string, path: string): boolean => path.startsWith(join(folder, sep))

async function listed(directory: string, which: string, files: { name: string }[]): Promise<Set<string>> {
  if (!files.length) return new Set()
  const named = files.length > MOST_NAMED_PATHS ? [':/'] : files.map(({ name }) => `:(literal)${name}`)
  return new Set(await git(directory, 'ls-files', '-z', which, '--', ...named))
}

/** Links are followed, and the letter case is the disk's. */
export const realPathOf = (path: string): string => attempt(() => realpathSync.native(path)) ?? path
