import { passRate } from '../model/counts.js'
import { knownFraction } from '../model/cut-off.js'
import { secondsOf } from '../model/observation.js'
import type { Result } from '../model/result.js'
import { headline } from './headline.js'

export function outputsOf(result: Result): Record<string, string> {
  const { verdict, counts, score, reasons } = result.judgement
  const seconds = secondsOf(result.observations)
  return {
    verdict,
    passed: String(counts.passed),
    failed: String(counts.failed),
    blind: String(counts.blind),
    skipped: String(counts.skipped),
    measured: String(counts.measured),
    total: String(counts.total),
    // Unrounded, since workflows compare them with thresholds.
    'measured-fraction': String(knownFraction(result.judgement) ?? ''),
    'pass-rate': String(passRate(counts) ?? ''),
    // A sum of decimal scores is off in its last digits: three times 0.7 must not come out below 0.7.
    score: score ? String(Number(score.mean.toPrecision(12))) : '',
    reasons: reasons.join(','),
    headline: headline(result),
    seconds: seconds === undefined ? '' : String(Number(seconds.toFixed(3))),
  }
}
