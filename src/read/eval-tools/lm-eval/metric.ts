/** Metrics that give each document 0 or 1. */
export const isRightOrWrong = (metric: string): boolean =>
  /^(?:acc|acc_norm|em|exact_match|math_verify|pass@1|pass_at_1|prompt_level_(?:strict|loose)_acc)$/.test(metric)

/** Perplexities and error rates, which no `pass-score` could judge. */
const isBetterWhenLower = (metric: string): boolean => /perplexity|^(?:bits_per_byte|brier_score|ter|wer)$/.test(metric)

/** The one metric that decides a task's cases, chosen alike from its results and from its samples. */
export const decidingMetric = (metrics: string[]): string | undefined =>
  metrics.find(isRightOrWrong) ?? metrics.find(metric => !isBetterWhenLower(metric))
