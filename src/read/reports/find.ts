import { lstatSync, readdirSync, statSync, type Dirent } from 'node:fs'
import { isAbsolute, join, parse, posix, relative, resolve } from 'node:path'
import { escapePath, globSync, isDynamicPattern, type GlobOptions } from 'tinyglobby'
import { attempt } from '../../model/attempt.js'
import { groupBy, groupByEach } from '../../model/group-by.js'
import { withSlashes } from '../../text/slashes.js'
import type { Tool } from '../tool.js'
import { realPathOf } from './freshness.js'
import picomatch from 'picomatch'

const REPORT_LIKE = ['**/*.{xml,trx,tap,json,jsonl,csv,eval}']
const NEVER_WALKED = ['node_modules', '.git']
/** Report-like files only serve a hint, which is not worth a walk of a whole disk. */
const REPORT_LIKE_DEPTH = 12
const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin'

/** One line of `reports`, with the files that it matches. Paths are from the working directory, in order. */
export interface MatchedLine {
  pattern: string
  paths: string[]
}

/** A folder that cannot be listed may hold reports, so it is among the paths. Reading it then names the fault. */
export function matchReports(lines: string[], directory: string): MatchedLine[] {
  const excluded = lines.filter(line => line.startsWith('!')).map(line => line.slice(1))
  const patterns = lines.filter(line => !line.startsWith('!'))
  function match(line: string): string[] {
    const { files, unlisted } = walkLine(line, excluded, directory)
    return files.concat(unlisted)
  }
  const anywhere = new Set(patterns.filter(line => line.startsWith('**/') && !/\\|\.\.|node_modules|\.git/.test(line)))
  const matchAnywhere = anywhere.size > 1 ? inOneWalk(excluded, directory) : match
  const withoutAliases = aliasRemover(directory)
  return patterns.map(pattern => ({
    pattern,
    paths: withoutAliases((anywhere.has(pattern) ? matchAnywhere : match)(pattern)).sort(),
  }))
}

function walkLine(line: string, excluded: string[], directory: string): Walk {
  // No relative path leads to another drive, so that drive is walked from its root.
  const baseOf = (path: string): string => (isAbsolute(relative(directory, path)) ? parse(path).root : directory)
  const base = baseOf(resolve(directory, line))
  const asGlob = (text: string): string => {
    const path = resolve(directory, text)
    const short = withSlashes(relative(base, path))
    // A path that exists is no pattern, though it may hold brackets.
    return short && attempt(() => lstatSync(path)) ? escapePath(short) : isAbsolute(text) ? short : withSlashes(text)
  }
  const ignore = excluded.filter(text => !isAbsolute(text) || baseOf(text) === base).map(asGlob)
  const unwalked = NEVER_WALKED.filter(name => !line.includes(name))
  const { files, unlisted } = walk([asGlob(line)], base, unwalked, { dot: true, ignore })
  const shown = (path: string): string => (base === directory ? path : withSlashes(join(base, path)))
  return { files: files.map(shown), unlisted: unlisted.map(shown) }
}

/** Each line that starts with `**` would walk the whole tree. Here it tries only the files that have its rarest name. */
function inOneWalk(excluded: string[], directory: string): (line: string) => string[] {
  const { files, unlisted } = walkLine('**', excluded, directory)
  const byName = groupByEach(files, file => new Set(file.toLowerCase().split('/')))

  return line => {
    const glob = line.replace(/\/$/, '')
    const [candidates = files] = (picomatch.scan(glob, { parts: true }).parts ?? [])
      .filter(part => part !== '.' && part !== '' && !isDynamicPattern(part))
      .map(part => byName.get(part.toLowerCase()) ?? [])
      .sort((a, b) => a.length - b.length)
    // As in any other line, a folder stands for the files in it.
    const matches = picomatch(posix.normalize(glob.endsWith('*') ? glob : `${glob}/**`), {
      dot: true,
      nocase: IGNORES_CASE,
      posix: true,
    })
    return candidates.filter(file => matches(file)).concat(unlisted)
  }
}

interface Walk {
  files: string[]
  /** Folders that are there, and could not be listed. */
  unlisted: string[]
}

/** Enters no folder named in `unwalked`, and takes odd entries for files. */
function walk(globs: string[], cwd: string, unwalked: string[], options: GlobOptions): Walk {
  const unlisted: string[] = []
  function list(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true })
        .filter(({ name }) => !unwalked.includes(name))
        .map(entry => (entry.isFile() || entry.isDirectory() ? entry : asFileUnlessFolder(entry, folder)))
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code !== 'ENOENT' && code !== 'ENOTDIR') unlisted.push(withSlashes(relative(cwd, folder)) || '.')
      return []
    }
  }
  const fs = { readdirSync: list as unknown as typeof readdirSync }
  return { files: globSync(globs, { ...options, cwd, fs, caseSensitiveMatch: !IGNORES_CASE }), unlisted }
}

/** The glob passes over a FIFO or a broken link. Shown as a file, it is named as unreadable instead. */
function asFileUnlessFolder(entry: Dirent, folder: string): Dirent {
  if (attempt(() => statSync(join(folder, entry.name)))?.isDirectory()) return entry
  return Object.assign(entry, { isFile: () => true, isSymbolicLink: () => false })
}

/** A link or another letter case shows a folder's files a second time. Each folder keeps its first, shortest spelling. */
function aliasRemover(directory: string): (paths: string[]) => string[] {
  const spellings = new Map<string, string>()
  return paths => {
    const byFolder = [...groupBy(paths, path => path.slice(0, path.lastIndexOf('/') + 1))]
    const respelt = byFolder
      .sort(([a], [b]) => a.length - b.length)
      .flatMap(([folder, own]) => {
        const real = realPathOf(resolve(directory, folder))
        const spelling = spellings.get(real) ?? folder
        spellings.set(real, spelling)
        return own.map(path => spelling + path.slice(folder.length))
      })
    return [...new Set(respelt)]
  }
}

export function usualReports(directory: string, tools: Tool[]): string[] {
  const globs = tools.flatMap(tool => tool.usualReports ?? [])
  const folders = new Set(globs.map(glob => glob.split('/')[1]))
  const { files, unlisted } = walk(globs, directory, NEVER_WALKED, { followSymbolicLinks: false })
  return files.concat(unlisted.filter(path => path.split('/').some(name => folders.has(name)))).sort()
}

export const reportLikeFiles = (directory: string): string[] =>
  walk(REPORT_LIKE, directory, NEVER_WALKED, { followSymbolicLinks: false, deep: REPORT_LIKE_DEPTH }).files.sort()
