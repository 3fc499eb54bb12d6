import { measuredFraction, passRate } from '../model/counts.js'
import type { Result } from '../model/result.js'

/** Four decimals where they tell the truth: only all of something is 1, and only none of it is 0. */
function fraction(value: number | undefined): string {
  if (value === undefined) return ''
  for (let decimals = 4; ; decimals++) {
    const text = value.toFixed(decimals)
    if (Number.isInteger(value) || !Number.isInteger(Number(text))) return text.replace(/\.?0+$/, '')
  }
}

export function outputsOf({ judgement: { verdict, counts, score, reasons } }: Result): Record<string, string> {
  return {
    verdict,
    passed: String(counts.passed),
    failed: String(counts.failed),
    blind: String(counts.blind),
    skipped: String(counts.skipped),
    measured: String(counts.measured),
    total: String(counts.total),
    'measured-fraction': fraction(measuredFraction(counts)),
    'pass-rate': fraction(passRate(counts)),
    score: score ? String(Number(score.mean.toPrecision(12))) : '',
    reasons: reasons.join(','),
  }
}
