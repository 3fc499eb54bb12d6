import type { CaseReason } from '../model/reasons.js'
import type { Output } from '../text/output.js'
import type { BlindPattern } from '../settings/settings.js'
import type { BlindCause } from './cause.js'
import { outputErrors } from './output-errors.js'
import { userCausesIn } from './user-patterns.js'

export interface OutsideCause extends BlindCause {
  times: number
  /** One of `blind-patterns` found it. */
  fromUser: boolean
}

type CausesByReason = Map<CaseReason, OutsideCause>

function add(causes: CausesByReason, { reason, evidence }: BlindCause, fromUser: boolean): void {
  const entry = causes.get(reason) ?? { reason, evidence, times: 0, fromUser }
  entry.times++
  causes.set(reason, entry)
}

export const PROVIDERS_REASONS = new Set<string>(['credit', 'auth', 'rate-limit', 'unavailable'])

/** The causes in the output, one for each reason, with the first evidence for it. */
export function causesIn(output: Output, patterns: BlindPattern[], withBareMessages: boolean): OutsideCause[] {
  const logged: CausesByReason = new Map()
  const tabled: CausesByReason = new Map()
  const users: CausesByReason = new Map()
  for (const error of outputErrors(output, withBareMessages)) add(error.inTable ? tabled : logged, error, false)
  for (const cause of userCausesIn(output, patterns)) add(users, cause, true)
  for (const [reason, cause] of tabled) if (cause.times > (logged.get(reason)?.times ?? 0)) logged.set(reason, cause)
  return [...new Map([...logged, ...users]).values()]
}
