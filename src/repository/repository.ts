// What git knows of the working directory. No test file is read here: `git grep` narrows them.
import { join } from 'node:path'
import { groupBy } from '../model/group-by.js'
import type { MarkerSyntax, TestFileKind, TrackedFiles } from '../read/test-source.js'
import type { Tool } from '../read/tool.js'
import { git } from '../run/git.js'
import { textOf } from '../text/text-of.js'

const NOT_OWN_TESTS =
  /(?:^|\/)(?:node_modules|vendor(?:ed)?|_vendor|third[_-]?party|site-packages|dist|(?:__)?(?:test[_-]?)?fixtures?(?:__)?|test[_-]?data|__mocks__)\/|[._-]fixture\./i

/** Fixtures and vendored code look like tests, and are not the project's own. */
export const isOwn = (path: string): boolean => !NOT_OWN_TESTS.test(path)

export interface Repository extends TrackedFiles {
  paths: string[]
  has: (path: string) => boolean
  /** The kinds of which it holds a file. */
  kinds: TestFileKind[]
  /** The project's own files that hold one of the syntax's words. */
  mayHoldMarker: (syntax: MarkerSyntax) => string[]
}

/** Undefined outside a repository. */
export async function listRepository(directory: string, tools: Tool[]): Promise<Repository | undefined> {
  const paths = await git(directory, 'ls-files', '-z')
  if (!paths?.length) return undefined

  // A user's git config could add to each line, or change where paths start.
  const grep = async (kind: TestFileKind, ...options: string[]): Promise<string[]> =>
    (await git(directory, 'grep', '-z', '-I', '--no-color', '--no-full-name', ...options, '--', ...kind.pathspecs)) ??
    []
  const kinds = [...new Set(tools.flatMap(({ testFiles }) => testFiles?.kinds ?? []))].filter(({ extension }) =>
    paths.some(path => extension.test(path)),
  )
  const syntaxes = [...new Set(tools.flatMap(({ focus }) => focus?.syntax ?? []))]
  const [testFiles, details, withWords] = await Promise.all([
    mapOf(kinds, async kind =>
      (await grep(kind, '-l', '-E', '-e', kind.declares)).filter(path => kind.isNamed(path) && isOwn(path)),
    ),
    mapOf(kinds, async kind =>
      matchesByFile(kind.details ? await grep(kind, '-o', '--no-line-number', '--no-column', '-E', kind.details) : []),
    ),
    mapOf(
      syntaxes.filter(({ kind }) => kinds.includes(kind)),
      async ({ kind, words }) => (await grep(kind, '-l', '-F', ...words.flatMap(word => ['-e', word]))).filter(isOwn),
    ),
  ])
  return {
    ...repositoryOf(directory, paths),
    kinds,
    testFiles: kind => testFiles.get(kind) ?? [],
    details: kind => details.get(kind) ?? new Map<string, string[]>(),
    mayHoldMarker: syntax => withWords.get(syntax) ?? [],
  }
}

/** Of these files, nothing is known but their paths and text. */
export function repositoryOf(directory: string, paths: string[]): Repository {
  const all = new Set(paths)
  return {
    paths,
    kinds: [],
    has: path => all.has(path),
    endingIn: finderByEnd(paths),
    testFiles: () => [],
    details: () => new Map(),
    mayHoldMarker: () => paths,
    text: path => textOf(join(directory, path)),
  }
}

const mapOf = async <Key, Value>(keys: Key[], valueOf: (key: Key) => Promise<Value>): Promise<Map<Key, Value>> =>
  new Map(await Promise.all(keys.map(async key => [key, await valueOf(key)] as const)))

/** `git grep -z -o` ends a path with NUL, and a match with a line break. */
function matchesByFile(entries: string[]): Map<string, string[]> {
  const lines = [...entries.join('\0').matchAll(/([^\0]+)\0(.*)\n/g)]
  return new Map(
    [...groupBy(lines, ([, path = '']) => path)].map(([path, own]) => [path, own.map(([, , match = '']) => match)]),
  )
}

/** Groups the paths by their last part, and each group by the part before, as far as it is asked. */
function finderByEnd(paths: string[]): (end: string) => string[] {
  const groups = new Map<string, Map<string, string[]>>()
  return end => {
    let [found, shared] = [paths, '']
    for (const part of end.split('/').reverse()) {
      const partOf = (path: string): string => {
        const last = path.length - shared.length
        return last > 0 ? path.slice(path.lastIndexOf('/', last - 1) + 1, last) : ''
      }
      const byPart = groups.get(shared) ?? groupBy(found, partOf)
      groups.set(shared, byPart)
      found = (part && byPart.get(part)) || []
      if (!found.length) break
      shared = `/${part}${shared}`
    }
    return found
  }
}
