import type { CaseFacts } from '../../model/case.js'
import type { ReadCase } from '../../read/reading.js'
import { rejected } from '../../read/scores/ended-by.js'
import { scoredBy } from '../../read/scores/scored.js'

/** Metrics that give each document 0 or 1. */
export const isRightOrWrong = (metric: string): boolean =>
  /^(?:acc|acc_norm|em|exact_match|math_verify|pass@1|pass_at_1|prompt_level_(?:strict|loose)_acc)$/.test(metric)

/** Perplexities and error rates, which no `pass-score` could judge. */
const isBetterWhenLower = (metric: string): boolean => /perplexity|^(?:bits_per_byte|brier_score|ter|wer)$/.test(metric)

/** The one metric that decides a task's cases, chosen alike from its results and from its samples. */
export const decidingMetric = (metrics: string[]): string | undefined =>
  metrics.find(isRightOrWrong) ?? metrics.find(metric => !isBetterWhenLower(metric))

/** Right or wrong needs no `pass-score`, even beside a task that is scored on a scale. */
export function documentCase(facts: CaseFacts, metric: string, score: number | undefined): ReadCase {
  if (!isRightOrWrong(metric) || (score !== 0 && score !== 1)) return scoredBy(facts, [score])
  return score ? { ...facts, score, outcome: 'passed' } : rejected({ ...facts, score }, `Wrong by ${metric}`)
}
