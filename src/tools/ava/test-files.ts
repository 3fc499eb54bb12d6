import type { CaseFacts } from '../../model/case.js'
import { groupByEach } from '../../model/group-by.js'
import type { Holders, TrackedFiles } from '../../read/test-source.js'
import { javascriptTests } from '../languages/javascript.js'

/** A title's prefix is its file's path, less the common folder, the extension and whatever says "test". */
function prefixesOf(path: string): string[] {
  const parts = path
    .replace(/(?:\.(?:test|spec))?\.\w+$/, '')
    .split('/')
    .filter(part => part !== '__tests__')
    .map(part => part.replace(/^test-/, ''))
  return parts.map((_, start) => parts.slice(start).join(' › '))
}

export function avaFinder(files: TrackedFiles): (found: CaseFacts) => Holders | undefined {
  const byPrefix = groupByEach(files.testFiles(javascriptTests), prefixesOf)
  return ({ suite }) => {
    // A title may hold the separator too.
    const parts = suite.replace(/(^| › )test-/g, '$1').split(' › ')
    const paths = parts
      .map((_, dropped) => byPrefix.get(parts.slice(0, parts.length - dropped).join(' › ')))
      .find(Boolean)
    return paths && (paths.length === 1 ? { sure: paths } : { sure: [], possible: paths })
  }
}
