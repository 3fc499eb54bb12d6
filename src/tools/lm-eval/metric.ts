import type { CaseFacts } from '../../model/case.js'
import { unscored, rejected, type ReadCase } from '../../read/reading.js'
import { scoredByNames, scoredBy } from '../../read/scores/scored.js'

/** Metrics that give each document 0 or 1. */
export const isRightOrWrong = (metric: string): boolean =>
  /^(?:acc|acc_norm|em|exact_match|math_verify|pass@1|pass_at_1|prompt_level_(?:strict|loose)_acc)$/.test(metric)

/** Perplexities and error rates, which no `pass-score` could judge. */
const isBetterWhenLower = (metric: string): boolean => /perplexity|^(?:bits_per_byte|brier_score|ter|wer)$/.test(metric)

/** With `--predict_only` nothing is scored, and this metric holds 999. */
const NO_METRIC = 'bypass'

/** The one metric that decides a task's cases, chosen alike from its results and from its samples. */
export const decidingMetric = (metrics: string[]): string | undefined =>
  metrics.find(isRightOrWrong) ?? metrics.find(metric => !isBetterWhenLower(metric))

/** `pass-score` is a floor, so a share that is better when lower, such as toxic answers, scores what is left of 1. */
export function inverted(found: ReadCase): ReadCase[] {
  const { name, suite, score, scores } = found
  if (score === undefined) return [found]
  return score >= 0 && score <= 1 ? [scoredBy({ name, suite, scores }, [1 - score])] : []
}

/** A case by a figure on any scale. */
export const figureCase = (facts: CaseFacts, metric: string, score: number | undefined): ReadCase =>
  metric === NO_METRIC
    ? unscored(facts, 'The run only made predictions. Remove --predict_only')
    : scoredByNames(facts, [[metric, score]])

/** Right or wrong needs no `pass-score`, even beside a task that is scored on a scale. */
export function documentCase(facts: CaseFacts, metric: string, score: number | undefined): ReadCase {
  if (!isRightOrWrong(metric) || (score !== 0 && score !== 1)) return figureCase(facts, metric, score)
  const scored = { ...facts, score, scores: { [metric]: score } }
  return score ? { ...scored, outcome: 'passed' } : rejected(scored, `Wrong by ${metric}`)
}
