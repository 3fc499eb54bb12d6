import type { CaseFacts } from '../../model/case.js'
import { groupBy } from '../../model/group-by.js'
import { records, stringOf, numberOf } from '../../text/json.js'
import { unscored, type ReadCase } from '../reading.js'

/** A case from its scorers' values. One that gave nothing leaves the case unscored, unless another gave 0. */
export function scoredBy(facts: CaseFacts, values: (number | undefined)[]): ReadCase {
  if (values.length === 0) return unscored(facts, 'No scorer graded this case')
  const parts = values.filter(value => value !== undefined)
  if (parts.length < values.length && !parts.includes(0)) return { ...facts, outcome: 'scored' }
  const score = parts.reduce((sum, part) => sum + part, 0) / parts.length
  return { ...facts, outcome: 'scored', score, ...(parts.length > 1 && { parts }) }
}

export type NamedScore = [scorer: string, value: number | undefined]

/** Each scorer's value by its name, as a case keeps them. Checks that share a name give their mean. */
export function namedScores(all: NamedScore[]): Pick<CaseFacts, 'scores'> {
  const known = all.filter((entry): entry is [string, number] => entry[0] !== '' && entry[1] !== undefined)
  const means = [...groupBy(known, ([name]) => name)].map(([name, own]): [string, number] => [
    name,
    own.reduce((sum, [, value]) => sum + value, 0) / own.length,
  ])
  return means.length > 0 ? { scores: Object.fromEntries(means) } : {}
}

/** The scores of a list of `{name, score}`. */
export const scoresOfList = (list: unknown): NamedScore[] =>
  records(list).map(({ name, score }) => [stringOf(name) ?? '', numberOf(score)])

export const scoredByNames = (facts: CaseFacts, all: NamedScore[]): ReadCase =>
  scoredBy(
    { ...facts, ...namedScores(all) },
    all.map(([, value]) => value),
  )
