import type { BlindCause } from '../classify/cause.js'
import { endpointName } from '../model/calls.js'
import type { Case } from '../model/case.js'
import { REASONS } from '../model/reasons.js'
import type { LostRequest } from './tally.js'

/** The classified cases of one report, or of one run on the console. */
export interface Group {
  cases: Case[]
  homeMade?: boolean
}

/** The same cases in the same places, but for those to which `next` gives another. */
export const replaced = (groups: Group[], next: (found: Case, group: Group) => Case | false | undefined): Group[] =>
  groups.map(group => ({ ...group, cases: group.cases.map(found => next(found, group) || found) }))

export const causeOf = ({ reason, endpoint }: LostRequest): BlindCause => ({
  reason,
  evidence: `A request to ${endpointName(endpoint)} was lost: ${REASONS[reason].title.toLowerCase()}`,
})
