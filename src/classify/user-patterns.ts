import { lines, type Output } from '../text/output.js'
import type { BlindPattern } from '../settings/settings.js'
import type { BlindCause } from './cause.js'

/** The first of `blind-patterns` that matches one of these lines. */
export function userCause(statement: string[], patterns: BlindPattern[]): BlindCause | undefined {
  for (const { reason, pattern } of patterns) {
    const evidence = statement.find(line => pattern.test(line))
    if (evidence !== undefined) return { reason, evidence }
  }
  return undefined
}

export function* userCausesIn(output: Output, patterns: BlindPattern[]): Generator<BlindCause> {
  if (patterns.length === 0) return
  for (const { text } of lines(output)) {
    const cause = userCause([text.trim()], patterns)
    if (cause) yield cause
  }
}
