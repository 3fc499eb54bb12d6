// `test-files`: each matching file must have a measured case.
import { posix } from 'node:path'
import type { Finding, Proof } from '../model/observation.js'
import type { TestFiles } from '../model/test-files.js'
import type { TestFileGlob } from '../settings/settings.js'
import { listSome } from '../text/list-some.js'
import type { Repository } from './repository.js'

const NO_REPOSITORY = 'git tracks no file here. Check out the repository before this step'
const NO_MATCH = 'no tracked file matches'
const ANY_FLAG = 'a JUnit report with each file or class'

export function proveTestFiles(
  globs: TestFileGlob[],
  shown: TestFiles,
  repository: Repository | undefined,
  directory: string,
): { proofs: Proof[]; findings: Finding[] } {
  const [measured, unknown] = [new Set(shown.measured), new Set(shown.unknown)]
  const fromRoot = (path: string): string => (directory ? posix.join(directory, path) : path)
  const notRun = new Set<string>()
  const findings: Finding[] = []
  const proofs = globs.map(({ source, isAuto, matches }): Proof => {
    const files = ((isAuto ? repository?.kinds.flatMap(repository.testFiles) : repository?.paths) ?? []).filter(path =>
      matches(path),
    )
    const lacking = files.filter(path => !measured.has(fromRoot(path)))
    const hidden = new Set(lacking.filter(path => shown.hidesFiles || unknown.has(fromRoot(path))))
    for (const path of lacking) if (!hidden.has(path)) notRun.add(path)

    const flags = shown.flags.join('; ') || ANY_FLAG
    const doubt = !files.length
      ? repository
        ? NO_MATCH
        : NO_REPOSITORY
      : hidden.size > 0 &&
        `the run does not show its files. To show them, add ${flags}. Not shown: ${listSome([...hidden])}`
    if (doubt) findings.push({ reason: 'unproven', evidence: `test-files ${source}: ${doubt}`, subject: source })
    const detail = doubt || `${files.length - lacking.length} of ${files.length} measured`
    return { setting: 'test-files', line: source, holds: !doubt && !lacking.length, detail }
  })
  for (const subject of notRun)
    findings.push({ reason: 'not-run', evidence: `Nothing was measured in ${subject}`, subject })
  return { proofs, findings }
}
