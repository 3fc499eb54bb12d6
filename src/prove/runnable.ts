import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|go|java|kt|scala|groovy|cs|fs|vb|rb|php|rs|c|cc|cpp|cxx|swift|dart|exs?|lua)$/

/** Coverage tools leave out the tests themselves. */
const TEST =
  /(?:^|\/)(?:__tests__|__mocks__|testdata|src\/test)\/|[._](?:test|spec)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest)\.py$/

/** The first line of something other than a comment, an import, a type, or the close of one. */
const CODE =
  /^(?![\s)}\]>]|\/[/*]|\*|#|import\b|from \S+ import\b|package\b|export (?:\*|\{)|(?:export )?(?:default )?(?:type|interface|declare)\b)./m
const GO_CODE = /^func\b|\bfunc\(/m

/**
 * Whether a file that the coverage leaves out had anything to execute. Tools leave out both the sources that were
 * never loaded and those that hold only types. In doubt it had.
 */
export async function isRunnable(path: string, directory: string): Promise<boolean> {
  if (!SOURCE.test(path) || TEST.test(path) || /\.d\.[cm]?ts$/.test(path)) return false
  const text = await readFile(join(directory, path), 'utf8')
  if (path.endsWith('.go')) return GO_CODE.test(text)
  return CODE.test(path.endsWith('.py') ? text.replace(/"""[^]*?"""/g, '') : text)
}
