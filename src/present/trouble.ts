import type { BlindCase, FailedCase } from '../model/case.js'
import { isUnread, type Observation } from '../model/observation.js'
import type { Reason } from '../model/reasons.js'
import type { Cause, Judgement } from '../model/result.js'
import type { Entry } from './survey.js'

/** Whatever has an error that may name a place. */
export type Trouble = Entry<FailedCase | BlindCase>

const FOLLOWS_A_STOP = new Set<Reason>(['no-report', 'stale-report', 'unreadable-report', 'too-few', 'under-measured'])

const STOPS = new Set<Reason>(['incomplete', 'timeout', 'killed'])

/** The first cause, unless it only follows from the way that the run stopped, or from a focus marker. */
export function leadingCause({ causes }: Judgement): Cause | undefined {
  const [first] = causes
  if (!first || !FOLLOWS_A_STOP.has(first.reason)) return first
  const isTooLittle = first.reason === 'too-few' || first.reason === 'under-measured'
  const focus = causes.find(({ reason, allowed }) => isTooLittle && reason === 'focused' && !allowed)
  return causes.findLast(({ reason }) => STOPS.has(reason)) ?? focus ?? first
}

/** The command failed, and nothing that it printed or wrote was a result. */
export const failedBeforeTests = (observation: Observation): boolean =>
  isUnread(observation) &&
  !observation.run?.explainedBy.includes('empty') &&
  observation.run?.ending.kind === 'exit' &&
  observation.run.ending.code !== 0

export const blocksFor = ({ causes }: Judgement, reason: Reason): boolean =>
  causes.some(cause => cause.reason === reason && !cause.allowed)
