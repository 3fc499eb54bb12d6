import type { Case } from '../../model/case.js'
import { count } from '../../model/counts.js'
import { casesOf, isUnread, type Finding, type Observation, type Observations } from '../../model/observation.js'
import { isCaseReason, type Reason } from '../../model/reasons.js'

/** `empty` or `all-skipped`, for the whole run or for one line of `reports`. */
export function nothingRan(cases: Case[], what: string, subject?: string): Finding[] {
  const { skipped, total } = count(cases)
  if (skipped < total) return []
  if (!total) return [{ reason: 'empty', evidence: `No case in ${what}`, subject }]
  const why = cases.find(found => found.outcome === 'skipped' && found.message)
  const example = why?.outcome === 'skipped' ? `, such as: ${why.message ?? ''}` : ''
  const evidence = `${total === 1 ? 'The only case' : `All ${total} cases`} in ${what} skipped${example}`
  return [{ reason: 'all-skipped', evidence, subject, skips: total }]
}

const LEAVES_NO_CASE = new Set<Reason>([
  'empty',
  'nothing-selected',
  'stale-report',
  'unreadable-report',
  'incomplete',
  'timeout',
  'killed',
  'dependency-down',
])

/** The same for the whole run, unless a finding already says why. Any other finding could be allowed, and hide it. */
export function nothingRanAtAll(observations: Observations): Finding[] {
  const cases = casesOf(observations)
  if (cases.some(({ outcome }) => outcome !== 'skipped')) return []
  const explainedSkips = observations.flatMap(({ findings }) => findings).reduce((sum, { skips = 0 }) => sum + skips, 0)
  const isExplained = cases.length ? explainedSkips >= cases.length : observations.some(saysWhyEmpty)
  if (isExplained) return []
  if (cases.length === 0 && isUnread(observations[0]))
    return [{ reason: 'empty', evidence: 'No result found in the output' }]
  return nothingRan(cases, observations[0].run ? 'the output' : 'the reports')
}

function saysWhyEmpty({ findings, sources, counters }: Observation): boolean {
  return findings.some(({ reason }) => {
    // A missing report does not explain a console that was read and is empty too.
    if (reason === 'no-report') return !sources.length
    return (
      isCaseReason(reason) ||
      LEAVES_NO_CASE.has(reason) ||
      ((reason === 'unproven' || reason === 'assert-failed') && Object.keys(counters).length > 0)
    )
  })
}
