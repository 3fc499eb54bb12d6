import type { Case, Outcome } from './case.js'

export type Tally = Record<Outcome, number>

export interface Counts extends Tally {
  measured: number
  total: number
}

export function count(cases: Iterable<Pick<Case, 'outcome'>>): Counts {
  const tally: Tally = { passed: 0, failed: 0, blind: 0, skipped: 0 }
  for (const { outcome } of cases) tally[outcome]++
  const { passed, failed, blind, skipped } = tally
  return { passed, failed, blind, skipped, measured: passed + failed, total: passed + failed + blind + skipped }
}

/** A ratio over nothing does not exist. */
const ratio = (part: number, whole: number): number | undefined => (whole > 0 ? part / whole : undefined)

export const measuredFraction = ({ measured, total }: Counts): number | undefined => ratio(measured, total)
export const passRate = ({ passed, measured }: Counts): number | undefined => ratio(passed, measured)

export interface Score {
  /** The weighted mean, on the cases' own scale. */
  mean: number
  scoredWeight: number
  /** Also holds the weight of blind cases, which leave both the earned and the available points. */
  totalWeight: number
}

export function meanScore(cases: Iterable<Case>): Score | undefined {
  let points = 0
  let scoredWeight = 0
  let blindWeight = 0
  for (const { outcome, score, weight = 1 } of cases) {
    if (outcome === 'blind') {
      blindWeight += weight
    } else if (outcome !== 'skipped' && score !== undefined) {
      points += score * weight
      scoredWeight += weight
    }
  }
  const mean = ratio(points, scoredWeight)
  return mean === undefined ? undefined : { mean, scoredWeight, totalWeight: scoredWeight + blindWeight }
}
