import { LETTERS, type PastRun, type Series } from '../../model/history.js'
import type { Trials } from './table.js'

/** More cases than this add no power, only time. */
const MOST_UNNAMED = 100_000

export const hasPassed = (letter: string | undefined): boolean => letter === LETTERS.passed || letter === LETTERS.flaky
export const isMeasured = (letter: string | undefined): boolean => hasPassed(letter) || letter === LETTERS.failed

export interface ScoreRange {
  low: number
  span: number
}

/** From 0 to 1, or as far as the scores reach. Absent if every score is 0 or 1, which is a pass rate. */
export function scaleOf(runs: PastRun[]): ScoreRange | undefined {
  let [low, high, isGraded] = [0, 1, false]
  for (const { scores = [] } of runs) {
    for (const score of scores) {
      if (typeof score !== 'number') continue
      low = Math.min(low, score)
      high = Math.max(high, score)
      isGraded ||= score !== 0 && score !== 1
    }
  }
  return isGraded ? { low, span: high - low } : undefined
}

/** A series for each case that the last run measured. */
export function seriesOf(cases: Trials[], runs: PastRun[]): Series[] {
  const scale = scaleOf(runs)
  return cases.flatMap(trials => ofCase(trials, runs, scale) ?? []).concat(ofUnnamed(runs))
}

function ofCase({ suite, rows }: Trials, runs: PastRun[], scale: ScoreRange | undefined): Series | undefined {
  const trialsIn = ({ outcomes }: PastRun): number =>
    rows.reduce((sum, row) => sum + Number(isMeasured(outcomes[row])), 0)
  const counts = runs.map(trialsIn)
  const now = counts.at(-1)
  if (!now) return undefined
  // A mean of five trials varies less than one trial, so every run gives the same number: as many as most have.
  const earlier = now > 1 ? counts.slice(0, -1).filter(Boolean) : []
  earlier.sort((a, b) => a - b)
  const trials = Math.min(now, earlier[earlier.length >> 1] ?? now)
  // A scorer that was added or removed must not read as a change.
  const isScored =
    scale &&
    runs.every(({ outcomes, scores }) =>
      rows.every(row => !hasPassed(outcomes[row]) || typeof scores?.[row] === 'number'),
    )
  const failsApart = isScored && !scoresExplainVerdicts(rows, runs)

  let isGraded = false
  const values = runs.map(({ outcomes, scores }, run) => {
    if ((counts[run] ?? 0) < trials) return undefined
    let [sum, taken] = [0, 0]
    for (const row of rows) {
      if (taken === trials || !isMeasured(outcomes[row])) continue
      const isPass = hasPassed(outcomes[row])
      const value =
        isScored && (isPass || !failsApart) ? ((scores?.[row] ?? scale.low) - scale.low) / scale.span : Number(isPass)
      isGraded ||= value !== 0 && value !== 1
      sum += value
      taken++
    }
    // The same scores in another order differ in their last digits.
    return Math.round((sum / trials) * 1e9) / 1e9
  })
  return { suite, values, step: (isGraded as boolean) ? 0 : 1 / trials }
}

/** False where a failure scored as well as a pass. Then something else decides, and scores alone would hide it. */
function scoresExplainVerdicts(rows: number[], runs: PastRun[]): boolean {
  let [bestFailure, worstPass] = [-Infinity, Infinity]
  for (const { outcomes, scores } of runs) {
    for (const row of rows) {
      const score = scores?.[row]
      if (typeof score !== 'number') continue
      if (hasPassed(outcomes[row])) worstPass = Math.min(worstPass, score)
      else if (outcomes[row] === LETTERS.failed) bestFailure = Math.max(bestFailure, score)
    }
  }
  return bestFailure < worstPass
}

/**
 * Totals do not say which cases failed. Dealing the failures out in turn makes every case equally shaky,
 * which is the most noise that those totals could mean.
 */
function ofUnnamed(runs: PastRun[]): Series[] {
  const now = runs.at(-1)?.unnamed
  const length = Math.min(MOST_UNNAMED, now ? now.passed + now.failed : 0)
  let dealt = 0
  const hands = runs.map(({ unnamed: { passed, failed } }) => {
    if (passed + failed === 0) return undefined
    const hand = { first: dealt % length, failures: Math.round((failed / (passed + failed)) * length) }
    dealt += hand.failures
    return hand
  })
  return Array.from({ length }, (_, place) => ({
    suite: '',
    values: hands.map(hand => hand && Number((place - hand.first + length) % length >= hand.failures)),
    step: 1,
  }))
}
