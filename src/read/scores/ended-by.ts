import { stripVTControlCharacters } from 'node:util'
import type { CaseFacts } from '../../model/case.js'
import type { ReadFailure } from '../reading.js'

/** A case that an error ended. Without the error's text, the rest of the output may account for it. */
export function endedBy(facts: CaseFacts, error: string | undefined): ReadFailure {
  const trace = stripVTControlCharacters(error ?? '').trim()
  if (!trace) return { ...facts, outcome: 'failed', message: '', causeUnknown: true }
  const [message = ''] = trace.split('\n', 1)
  return { ...facts, outcome: 'failed', message, ...(trace !== message && { trace }) }
}

/** A case in which a check said no. Its words may quote the model's answer, so they are never a cause. */
export const rejected = (facts: CaseFacts, message: string): ReadFailure => ({
  ...facts,
  outcome: 'failed',
  message,
  certain: true,
})
