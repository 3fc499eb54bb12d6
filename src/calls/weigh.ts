import { blinded } from '../classify/case-outcome.js'
import type { Calls } from '../model/calls.js'
import type { Case } from '../model/case.js'
import { groupBy } from '../model/group-by.js'
import { casesOf, type Finding } from '../model/observation.js'
import type { ReadFailure } from '../read/reading.js'
import { creditFindings, downEndpoints, downFinding } from './findings.js'
import { passesOnFlawedAnswers } from './flawed-answers.js'
import { causeOf, type Group, replaced } from './groups.js'
import { type Owned, withOwnRequests } from './own-requests.js'
import type { LostRequest, SeenCalls } from './tally.js'

export interface Weighed {
  /** The same cases in the same places, some of them now blind. */
  groups: Group[]
  findings: Finding[]
  calls: Calls
}

export type WeighCalls = (groups: Group[]) => Weighed

/** Applies the calls to a run's cases. They can make a case or the run blind, and never make a pass. */
export function weighCalls(read: Group[], seen: SeenCalls, runtimes: Pick<Calls, 'watched' | 'unwatched'>): Weighed {
  const { endpoints } = seen
  const down = downEndpoints(endpoints)
  const isOutage = ({ isSoft, endpoint }: LostRequest): boolean => !isSoft || down.has(endpoint)
  const owned = withOwnRequests(read, seen.tests, isOutage)
  const spare = notInCases(seen.lost.filter(isOutage), owned)
  const isAllLost = endpoints.every(({ answered }) => !answered)
  const explained = explainFailures(owned, spare, isAllLost)
  const { groups, findings } = passesOnFlawedAnswers(explained.groups, endpoints)

  const swallowed = [...owned.settled].flatMap(([loss, { outcome }]) => (outcome === 'blind' ? [] : loss))
  const swallowedAt = new Set(swallowed.concat(spare.slice(explained.cases)).map(({ endpoint }) => endpoint))
  const outages = endpoints.flatMap(endpoint =>
    (down.has(endpoint) ? [downFinding(endpoint)] : creditFindings(endpoint)).map(finding =>
      swallowedAt.has(endpoint) ? finding : { ...finding, inCases: true },
    ),
  )
  return {
    groups,
    findings: [...outages, ...findings],
    calls: { ...runtimes, endpoints, stayedGreen: owned.stayedGreen },
  }
}

/** The losses that no case has taken. A case that is blind by its own error took one that was lost for that reason. */
function notInCases(lost: LostRequest[], { groups, settled }: Owned): LostRequest[] {
  if (!lost.length) return []
  const owners = new Set(settled.values())
  const blind = casesOf(groups).filter(found => found.outcome === 'blind')
  const byReason = groupBy(
    blind.filter(found => !owners.has(found)),
    ({ reason }) => reason,
  )
  return lost.filter(loss => !settled.has(loss) && !byReason.get(loss.reason)?.pop())
}

/** A script's own check is certain only that the answer was wrong, as a default answer is too. */
function hasNoError(found: Case, { homeMade }: Group): boolean {
  const { outcome, certain, causeUnknown } = found as ReadFailure | (Case & Partial<Omit<ReadFailure, 'outcome'>>)
  return outcome === 'failed' && !!(certain ? homeMade : causeUnknown)
}

/** Failures with no error of their own are blind, but only if there is a lost request for every one of them. */
function explainFailures(
  { groups, unaffected }: Owned,
  spare: LostRequest[],
  isAllLost: boolean,
): { groups: Group[]; cases: number } {
  if (!spare.length) return { groups, cases: 0 }
  const failures = groups.flatMap(group => group.cases.filter(found => hasNoError(found, group)))
  // With nothing answered, what looks like a retry may as well be another case with the same question.
  const losses = isAllLost ? spare.flatMap(loss => Array<LostRequest>(loss.attempts).fill(loss)) : spare
  if (failures.length > losses.length || failures.some(found => unaffected.has(found))) return { groups, cases: 0 }
  let cases = 0
  const explained = replaced(
    groups,
    (found, group) => hasNoError(found, group) && blinded(found, causeOf(losses[cases++] as LostRequest)),
  )
  return { groups: explained, cases }
}
