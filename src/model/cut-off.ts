import { measuredFraction } from './counts.js'
import type { Reason } from './reasons.js'
import type { Cause, Judgement } from './result.js'

const LEAVES_TOTAL_UNKNOWN = new Set<Reason>([
  'not-built',
  'incomplete',
  'timeout',
  'killed',
  'unreadable-report',
  'job-cancelled',
])

/** The cause that keeps anyone from knowing how many tests there are, so that no share of them can be claimed. */
export const cutOffBy = ({ causes, counts }: Judgement): Cause | undefined =>
  // Some runners count what a focus marker left out as skipped.
  causes.find(({ reason }) => LEAVES_TOTAL_UNKNOWN.has(reason) || (reason === 'focused' && !counts.skipped))

export const isTotalKnown = (judgement: Judgement): boolean => !judgement.hidesTests && !cutOffBy(judgement)

/** The measured fraction, where the total is known. */
export const knownFraction = (judgement: Judgement): number | undefined =>
  // Nothing measured is 0 of any total.
  isTotalKnown(judgement) || !judgement.counts.measured ? measuredFraction(judgement.counts) : undefined
