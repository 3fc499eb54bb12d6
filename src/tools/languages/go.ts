import { posix } from 'node:path'
import type { CaseFacts } from '../../model/case.js'
import { groupBy, groupByEach } from '../../model/group-by.js'
import type { Holders, TestFileKind, TrackedFiles } from '../../read/test-source.js'

const CONSTRAINT = '//go:build'
const FOR_ONE_SYSTEM =
  /_(?:linux|darwin|windows|\w+bsd|android|ios|js|wasm|wasip1|plan9|solaris|a(?:md|rm)64|386)_test\.go$/
const FUNCTION = /^(?:Test|Example|Fuzz)[^/\s]*/

export const goTests: TestFileKind = {
  extension: /_test\.go$/,
  pathspecs: ['*_test.go'],
  isNamed: path => !/(?:^|\/)[_.]/.test(path),
  declares: String.raw`^func (Test|Fuzz)[^(]*\([^ ]+ \*testing\.[TF]\)|^var _ = .*Describe`,
  details: `^func (Test|Example|Fuzz)[^(]*|^${CONSTRAINT}`,
  finder,
}

/** A case names its package, and under `-v` its function too. */
function finder(files: TrackedFiles): (found: CaseFacts) => Holders | undefined {
  const details = files.details(goTests)
  const modules = new Map(
    files.endingIn('go.mod').map(path => [/^module\s+"?([^\s"]+)/m.exec(files.text(path))?.[1], posix.dirname(path)]),
  )
  const inFolder = groupBy(files.testFiles(goTests), path => posix.dirname(path))
  const declaring = groupByEach(
    details.keys(),
    path => details.get(path)?.map(line => `${posix.dirname(path)} ${line}`) ?? [],
  )
  const mayBeLeftOut = (path: string): boolean => FOR_ONE_SYSTEM.test(path) || !!details.get(path)?.includes(CONSTRAINT)

  function folderOf(importPath: string): string | undefined {
    for (let end = importPath.length; end > 0; end = importPath.lastIndexOf('/', end - 1)) {
      const root = modules.get(importPath.slice(0, end))
      if (root) return posix.join(root, importPath.slice(end))
    }
    return undefined
  }

  return ({ suite, name }) => {
    const folder = folderOf(suite)
    if (folder === undefined) return undefined
    const named = declaring.get(`${folder} func ${FUNCTION.exec(name)?.[0] ?? ''}`)
    if (named?.length === 1) return { sure: named }
    const paths = named ?? inFolder.get(folder) ?? []
    return { sure: paths.filter(path => !mayBeLeftOut(path)), possible: paths.filter(mayBeLeftOut) }
  }
}
