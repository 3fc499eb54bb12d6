import { passRate } from '../../model/counts.js'
import type { Judgement, Result } from '../../model/result.js'
import { decimal, number, percentage } from './numbers.js'

function passRateOf({ counts, threshold }: Judgement): string {
  const rate = passRate(counts)
  if (!threshold || rate === undefined) return ''
  const share = (value: number): string => percentage(value, threshold.minPassRate)
  const measured = `Pass rate ${share(rate)} (${number(counts.passed)} of ${number(counts.measured)} measured)`
  if (threshold.minPassRate === 0) return `${measured}.`
  const against = `against a \`min-pass-rate\` of ${share(threshold.minPassRate)}`
  if (!threshold.range) return `${measured}, ${against}.`
  const [lowest, highest] = threshold.range
  return `${measured}. With the blind cases, the true rate lies between ${share(lowest)} and ${share(highest)}, ${against}.`
}

function scoreOf({ counts, score }: Judgement): string {
  if (!score || !counts.measured) return ''
  const { mean, scoredWeight, totalWeight } = score
  const unweighted = scoredWeight === counts.measured && totalWeight === counts.measured + counts.blind
  const over = `over ${decimal(scoredWeight)} of ${decimal(totalWeight)} ${unweighted ? 'cases' : 'weight'}`
  return `Score ${decimal(mean)}, ${over}.${scoredWeight < totalWeight ? ' Blind cases are left out, not scored 0.' : ''}`
}

/** The pass rate beside its threshold, and the score. Neither exists when nothing was measured. */
export function ratesOf({ judgement, regression, trend }: Result): string[] {
  // With no threshold to set it against, the comparison with earlier runs gives the rate.
  const isCompared = !!regression?.change && !trend?.scale && judgement.threshold?.minPassRate === 0
  return [isCompared ? '' : passRateOf(judgement), scoreOf(judgement)].filter(Boolean)
}
