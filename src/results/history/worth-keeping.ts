import { casesOf } from '../../model/observation.js'
import type { Result } from '../../model/result.js'

/**
 * Whether a run of the default branch belongs in its history: it measured the whole suite, whatever it found.
 * Trouble that comes of the earlier runs is no bar, or a change made on purpose would keep the branch red for good.
 */
export function isWorthKeeping({ judgement, observations }: Result): boolean {
  const { verdict, counts, causes, reasons, threshold } = judgement
  const hasFigures = observations.some(({ counters }) => Object.keys(counters).length > 0)
  if (observations.some(({ drill }) => drill) || !(counts.measured || (hasFigures && !counts.total))) return false
  if (verdict === 'pass') return true

  // A failure may have ended the run early, and one that stands for a file hides its tests.
  const shrank = reasons.includes('shrunk')
  if (shrank && counts.failed > 0 && !threshold) return false
  if (casesOf(observations).some(({ outcome, whole }) => whole && outcome === 'failed')) return false
  return causes.every(({ reason, allowed, ofBaseline, cases }) => {
    if (reason === 'under-measured') return false
    const isAbsorbed = !!cases && !!threshold && !shrank
    return allowed || !!ofBaseline || isAbsorbed || reason === 'shrunk' || reason === 'assert-failed'
  })
}
