import type { BlindCase } from '../model/case.js'
import type { Finding, Observation } from '../model/observation.js'
import { isCaseReason, type Reason } from '../model/reasons.js'

/** Part of the run is missing, and so is its share of any figure. */
const LEAVES_A_GAP = new Set<Reason>(['dependency-down', 'incomplete', 'timeout', 'killed', 'unreadable-report'])

/** A false line of `assert` fails the run, unless an outage in `scope`, the runs that it is about, may have caused it. */
export function unlessOutage(finding: Finding, scope: Observation[], blocking: BlindCase[]): Finding {
  if (finding.reason !== 'assert-failed') return finding
  const blind = new Set<unknown>(blocking)
  const hasOutage = scope.some(
    ({ cases, findings }) =>
      cases.some(found => blind.has(found)) ||
      findings.some(({ reason }) => isCaseReason(reason) || LEAVES_A_GAP.has(reason)),
  )
  return hasOutage
    ? { ...finding, reason: 'unproven', evidence: `${finding.evidence}. What went unmeasured may have caused that` }
    : finding
}
