import { PATTERNS } from '../patterns.js'
import type { CallRecord } from '../record.js'

const has = (pattern: keyof typeof PATTERNS, text: string): boolean => RegExp(PATTERNS[pattern]).test(text)

export const hasFinished = (text: string): boolean => has('finished', text)

/** The error that a successful response holds in place of an answer, or of the rest of one. */
export function errorIn(text: string): string | undefined {
  const start = text.search(RegExp(PATTERNS.failure))
  if (start < 0) return undefined
  const event = text.slice(start)
  return RegExp(PATTERNS.error).exec(event)?.[0] ?? event
}

export function readAnswer(text: string, isWhole: boolean, isMeantShort: boolean): Pick<CallRecord, 'tokens' | 'flaw'> {
  // A stream repeats its counts as they grow.
  const most = (pattern: keyof typeof PATTERNS): number =>
    Math.max(0, ...Array.from(text.matchAll(RegExp(PATTERNS[pattern], 'g')), ([, digits]) => Number(digits)))
  const tokens = most('totalTokens') || most('inputTokens') + most('outputTokens')
  if (isMeantShort) return { tokens }
  if (isWhole && hasFinished(text) && !has('content', text)) return { tokens, flaw: 'empty' }
  return { tokens, flaw: has('cutOff', text) ? 'cutOff' : undefined }
}
