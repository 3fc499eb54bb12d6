import { groupBy } from '../../../model/group-by.js'
import { isChore } from './case-line.js'
import type { ResultLines } from './evidence.js'
import { COUNTS_PARTS } from './in-context.js'
import { identityOf } from './repeats.js'
import { formOf, isFailure, sumOf } from './sums.js'

/** `FAILED (failures=2)` closes a run, and is no step that was tried again. */
const COUNTS_FAILURES = /\b(?:failures|errors)=[1-9]/

/** A model that is being fitted reports its accuracy, and never gets every answer right. */
const OF_TRAINING = /\b(?:loss|epoch|train(?:ing)?|val(?:idation)?)\b/i

/** A failure, and right under it a closing line that says so. Beside a red runner, that is its wrapper's echo. */
export const closesInFailure = ({ cases, claims }: ResultLines): boolean =>
  cases.some(line => line.isSure && isFailure(line)) && claims.some(({ passed, followsLast }) => !passed && followsLast)

/**
 * Beside a known runner, any line may be a test's log on the other pipe. A harness shows itself by lines that bear
 * each other out: passes and failures printed alike, or a total that fits the lines above it. Or it fails while no runner is open.
 */
export function isClearlyHarness({ cases, suites, totals, claims, unfinished }: ResultLines): boolean {
  const total = sumOf(totals)
  const failures = cases.filter(isFailure)
  const passes = cases.filter(line => line.verdict === 'passed' && (line.isSure || !isChore(line)))
  const isOutside = (line: { isSure: boolean; isOutsideRunners?: boolean }): boolean =>
    line.isSure && line.isOutsideRunners === true
  // Before the runners, one failed line may be a step of the setup that was tried again.
  if (failures.some(({ isSure, isAfterRunners }) => isSure && isAfterRunners)) return true
  if (claims.some(({ passed, isAfterRunners }) => !passed && isAfterRunners)) return true
  const early = failures.filter(isOutside)
  if (new Set(early.map(identityOf)).size > 1 || early.some(({ text }) => COUNTS_FAILURES.test(text))) return true
  // In a cache's or a coverage tool's list of shares, one may be named `Hits` or `matcher.rs`.
  const areAnswers = suites.every(({ measures }) => measures === 'answers')
  const shares = [...suites, ...totals].filter(
    line =>
      line.isOutsideRunners &&
      (line.isSure ||
        (areAnswers && 'measures' in line && line.measures === 'answers' && !OF_TRAINING.test(line.text))),
  )
  if (sumOf(shares).failed > 0) return true
  const endsBadly = unfinished !== undefined || failures.some(line => line.isOutsideRunners && line.followsLast)
  if (endsBadly && passes.some(({ isOutsideRunners }) => isOutsideRunners)) return true
  if (
    suites.filter(({ text }) => !COUNTS_PARTS.test(text)).length > 1 &&
    (suites.every(({ isSure }) => isSure) || (totals.length > 0 && sumOf(suites).total === total.total))
  )
    return true
  if (totals.length > 0 && passes.length > 0 && total.passed === passes.length) return true
  const isOneListing = totals.length === 1 && new Set(failures.map(formOf)).size === 1 && total.total > 1
  // With passes that the total counts and no line shows, one failure that fits may be chance.
  if (isOneListing && total.failed === failures.length && failures.length > 1) return true
  // A linter's `All good!` further down closes no list.
  const isClosed = claims.some(({ passed, followsLast }) => !passed || followsLast)
  return (
    [...groupBy(cases, formOf).values()].some(
      form =>
        form.some(isFailure) && (form.some(({ verdict }) => verdict === 'passed') || (form.length > 1 && isClosed)),
    ) ||
    (failures.length > 0 && passes.length > 1 && isClosed)
  )
}
