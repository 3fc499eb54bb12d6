import type { Case } from '../../model/case.js'
import type { Result, MadeComparison } from '../../model/result.js'
import type { Context } from '../context.js'
import { duration, number } from './numbers.js'

/** The cases that changed since the baseline, by kind, the worst first. */
export const changedCases = (comparison: MadeComparison): [kind: string, cases: Case[]][] => {
  const kinds = {
    'newly failing': comparison.newlyFailing,
    'newly blind': comparison.newlyBlind,
    vanished: comparison.vanished,
    'newly skipped': comparison.newlySkipped,
  }
  return Object.entries(kinds).filter(([, cases]) => cases.length)
}

/** A summary's counters may be rates and scores, which must not appear when nothing was measured. */
export const movedCounters = ({ comparison, judgement }: Result): MadeComparison['movedCounters'] =>
  comparison?.compared && judgement.counts.measured ? comparison.movedCounters : []

/** The comparison in one line. Empty without `baseline`. */
export function changesOf(result: Result, { prose }: Context): string {
  const { comparison, judgement } = result
  if (!comparison) return ''
  if (!comparison.compared) return `Baseline not compared: ${prose(comparison.why.replace(/\.$/, ''))}.`
  const { before, seconds } = comparison
  const [then, now] = [before.measured, judgement.counts.measured]
  const moved = movedCounters(result).length
  const changes = [
    then === now ? '' : `measured cases went from ${number(then)} to ${number(now)}`,
    ...changedCases(comparison).map(([kind, cases]) => `${number(cases.length)} ${kind}`),
    moved ? `${number(moved)} ${moved > 1 ? 'counters' : 'counter'} moved` : '',
    seconds ? `the run went from ${duration(seconds.before)} to ${duration(seconds.after)}` : '',
  ].filter(Boolean)
  return `Against the baseline: ${changes.join(', ') || 'nothing newly failing, blind, skipped or vanished'}.`
}
