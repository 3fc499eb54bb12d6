import { statSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { globSync } from 'tinyglobby'

/** Where Gradle, Surefire, Failsafe, dotnet and nextest write without being asked for a path. */
const USUAL_REPORTS = [
  '**/build/test-results/**/*.xml',
  '**/target/{surefire,failsafe}-reports/TEST-*.xml',
  '**/TestResults/**/*.trx',
  '**/target/nextest/*/*.xml',
]
const REPORT_LIKE = ['**/*.{xml,trx,tap,json,jsonl,csv,eval}']
const NEVER_WALKED = ['**/node_modules/**', '**/.git/**']
/** Deeper than any report folder, and an end to the walk where the working directory is a whole disk. */
const SEARCH_DEPTH = 12

/** One line of `reports`, with the files that it matches. Paths are from the working directory, in order. */
export interface MatchedLine {
  pattern: string
  paths: string[]
}

const withSlashes = (path: string): string => path.replaceAll(sep, '/')

export function matchReports(lines: string[], directory: string): MatchedLine[] {
  const asGlob = (line: string): string => withSlashes(isAbsolute(line) ? relative(directory, line) : line)
  const excluded = lines.filter(line => line.startsWith('!')).map(line => asGlob(line.slice(1)))
  return lines
    .filter(line => !line.startsWith('!'))
    .map(pattern => {
      const glob = asGlob(pattern)
      // A plain path is taken as it is: it may hold brackets, and it may be something unreadable that must be named.
      if (!excluded.length && isEntry(resolve(directory, glob)))
        return { pattern, paths: [withSlashes(relative(directory, resolve(directory, glob)))] }
      const ignore = glob.includes('node_modules') ? excluded : [...excluded, ...NEVER_WALKED]
      return { pattern, paths: globSync(glob, { cwd: directory, dot: true, ignore }).sort() }
    })
}

/** Anything but a folder, whose files the glob finds. */
function isEntry(path: string): boolean {
  try {
    return !statSync(path).isDirectory()
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ELOOP'
  }
}

const search = (globs: string[], directory: string): string[] =>
  globSync(globs, { cwd: directory, ignore: NEVER_WALKED, deep: SEARCH_DEPTH, followSymbolicLinks: false }).sort()

export const usualReports = (directory: string): string[] => search(USUAL_REPORTS, directory)
export const reportLikeFiles = (directory: string): string[] => search(REPORT_LIKE, directory)
