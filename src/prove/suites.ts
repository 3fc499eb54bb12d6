import type { Case } from '../model/case.js'
import type { Proof } from '../model/observation.js'
import type { Glob } from '../settings/settings.js'
import { listSome } from './list-some.js'

/** What a glob can name of a case: its suite, its file, and the test alone or within its suite. */
function namesOf({ suite, file, name }: Case): string[] {
  return [...new Set([suite, file ?? '', name])].filter(Boolean)
}

/** `require-suites`: each glob must match a suite, file or test, and each match must hold a measured case. */
export function proveSuites(globs: Glob[], cases: Case[]): Proof[] {
  if (globs.length === 0) return []
  const measured = new Map<string, boolean>()
  for (const each of cases) {
    for (const name of namesOf(each)) {
      if (!measured.get(name)) measured.set(name, each.outcome === 'passed' || each.outcome === 'failed')
    }
  }
  return globs.map(glob => {
    const matches = [...measured.keys()].filter(glob.matches)
    const short = matches.filter(name => !measured.get(name))
    const detail =
      matches.length === 0
        ? 'no suite, file or test has this name'
        : short.length > 0
          ? `nothing was measured in ${listSome(short)}`
          : `measured: ${listSome(matches)}`
    return { setting: 'require-suites', line: glob.source, holds: matches.length > 0 && short.length === 0, detail }
  })
}
