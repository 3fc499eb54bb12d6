import { lstatSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs'
import { isAbsolute, join, relative, resolve } from 'node:path'
import { escapePath, globSync } from 'tinyglobby'
import { groupBy } from '../../model/group-by.js'
import { withSlashes } from '../../text/slashes.js'

/** Where Gradle, Surefire, Failsafe, dotnet and nextest write without being asked for a path. */
const USUAL_REPORTS = [
  '**/build/test-results/**/*.xml',
  '**/target/{surefire,failsafe}-reports/TEST-*.xml',
  '**/TestResults/**/*.trx',
  '**/target/nextest/*/*.xml',
]
const REPORT_LIKE = ['**/*.{xml,trx,tap,json,jsonl,csv,eval}']
const NEVER_WALKED = ['node_modules', '.git']
/** Deeper than any report folder, and an end to the walk where the working directory is a whole disk. */
const SEARCH_DEPTH = 12

/** One line of `reports`, with the files that it matches. Paths are from the working directory, in order. */
export interface MatchedLine {
  pattern: string
  paths: string[]
}

export function matchReports(lines: string[], directory: string): MatchedLine[] {
  const asGlob = (line: string): string => {
    const path = resolve(directory, line)
    const short = withSlashes(relative(directory, path))
    // A path that exists is no pattern, though it may hold brackets.
    return short && attempt(() => lstatSync(path)) ? escapePath(short) : isAbsolute(line) ? short : withSlashes(line)
  }
  const excluded = lines.filter(line => line.startsWith('!')).map(line => asGlob(line.slice(1)))
  return lines
    .filter(line => !line.startsWith('!'))
    .map(pattern => {
      const unwalked = NEVER_WALKED.filter(name => !pattern.includes(name))
      const paths = globSync(asGlob(pattern), {
        cwd: directory,
        dot: true,
        ignore: excluded,
        fs: fileSystemWithout(unwalked),
      })
      return { pattern, paths: withoutAliases(paths, directory).sort() }
    })
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** What the glob walks: no folder named in `unwalked`, and odd entries as files. */
function fileSystemWithout(unwalked: string[]): { readdirSync: typeof readdirSync } {
  const list = (folder: string): Dirent[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !unwalked.includes(name))
      .map(entry => (entry.isFile() || entry.isDirectory() ? entry : asFileUnlessFolder(entry, folder)))
  return { readdirSync: list as unknown as typeof readdirSync }
}

/** The glob passes over a FIFO or a broken link. Shown as a file, it is named as unreadable instead. */
function asFileUnlessFolder(entry: Dirent, folder: string): Dirent {
  if (attempt(() => statSync(join(folder, entry.name)))?.isDirectory()) return entry
  return Object.assign(entry, { isFile: () => true, isSymbolicLink: () => false })
}

/** A link to a folder shows its files a second time. */
function withoutAliases(paths: string[], directory: string): string[] {
  const byFolder = [...groupBy(paths, path => path.slice(0, path.lastIndexOf('/') + 1))].sort(
    ([a], [b]) => a.length - b.length,
  )
  const byRealFolder = groupBy(byFolder, ([folder]) => realpathSync.native(resolve(directory, folder)))
  return [...byRealFolder.values()].flatMap(([shortest]) => shortest?.[1] ?? [])
}

const search = (globs: string[], directory: string): string[] =>
  globSync(globs, {
    cwd: directory,
    fs: fileSystemWithout(NEVER_WALKED),
    deep: SEARCH_DEPTH,
    followSymbolicLinks: false,
  }).sort()

export const usualReports = (directory: string): string[] => search(USUAL_REPORTS, directory)
export const reportLikeFiles = (directory: string): string[] => search(REPORT_LIKE, directory)
