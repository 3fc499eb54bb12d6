import { classify } from '../../src/classify/classify.js'
import { OPTIONS } from '../support/options.js'

export const DEFAULTS = OPTIONS

/** Settings with these `blind-patterns`, given as `{ reason: regex }`. */
export const withPatterns = patterns => ({
  ...DEFAULTS,
  blindPatterns: Object.entries(patterns).map(([reason, pattern]) => ({ reason, pattern })),
})

export const aCase = (outcome, facts) => ({ name: 'a test', suite: 'a suite', outcome, ...facts })

export const classified = (cases, settings = DEFAULTS, output) =>
  classify([cases], output, { ...DEFAULTS, ...settings }).groups[0]

/** A blind case's reason, or another case's outcome. */
export const labelOf = found => found.reason ?? found.outcome

export const labelOfError = (message, facts, settings) =>
  labelOf(classified([aCase('failed', { message, ...facts })], settings)[0])
