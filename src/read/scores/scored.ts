import type { CaseFacts } from '../../model/case.js'
import type { ReadCase } from '../reading.js'

/** A case from its scorers' values. One that gave nothing leaves the case unscored, unless another gave 0. */
export function scoredBy(facts: CaseFacts, values: (number | undefined)[]): ReadCase {
  if (values.length === 0) return unscored(facts, 'No scorer graded this case')
  const parts = values.filter(value => value !== undefined)
  if (parts.length < values.length && !parts.includes(0)) return { ...facts, outcome: 'scored' }
  const score = parts.reduce((sum, part) => sum + part, 0) / parts.length
  return { ...facts, outcome: 'scored', score, ...(parts.length > 1 && { parts }) }
}

export const unscored = (facts: CaseFacts, message: string): ReadCase => ({
  ...facts,
  outcome: 'blind',
  reason: 'no-score',
  message,
})
