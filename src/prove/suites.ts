import type { Case } from '../model/case.js'
import { count } from '../model/counts.js'
import { groupBy } from '../model/group-by.js'
import type { Proof } from '../model/observation.js'
import type { Glob } from '../settings/settings.js'
import { listSome } from '../text/list-some.js'

/** `require-suites`: each glob must match a suite, file or test, and each match must hold a measured case. */
export function proveSuites(globs: Glob[], cases: Case[]): Proof[] {
  const suites = groupBy(cases, ({ suite }) => suite)
  const files = groupBy(cases, ({ file }) => file ?? '')

  return globs.map(glob => {
    const groups = [...suites, ...files].filter(([name]) => glob.matches(name))
    // A skip inside a suite or file that the glob names is that suite's own business.
    const inGroups = new Set(groups.flatMap(([, members]) => members))
    const tests = groupBy(
      cases.filter(found => !inGroups.has(found) && glob.matches(found.name)),
      ({ suite, name }) => (suite ? `${suite} › ${name}` : name),
    )
    const matches = [...groups, ...tests]
    const short = matches.filter(([, members]) => count(members).measured === 0)
    const holds = matches.length > 0 && short.length === 0
    return { setting: 'require-suites', line: glob.source, holds, detail: describe(matches, short, [...suites.keys()]) }
  })
}

type Match = [name: string, cases: Case[]]

function describe(matches: Match[], short: Match[], suites: string[]): string {
  if (short.length > 0) return `nothing was measured in ${listSome(short.map(withWhatItHolds))}`
  if (matches.length > 0) return `measured: ${listSome(matches.map(([name]) => name))}`
  const known = listSome(suites.filter(Boolean))
  return `no suite, file or test has this name${known && `. The suites are ${known}`}`
}

function withWhatItHolds([name, cases]: Match): string {
  const { blind, skipped } = count(cases)
  return `${name} (${[blind && `${blind} blind`, skipped && `${skipped} skipped`].filter(Boolean).join(', ')})`
}
