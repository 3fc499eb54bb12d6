import { hasLostCause, type ReadCase } from '../read/reading.js'
import { CaseIndex, isFlake, kindOf, ofKind } from './case-index.js'
import type { Amendment } from './amendment.js'

/** Some reports keep only the outermost error. */
const showsChain = (found: ReadCase): boolean =>
  'trace' in found && /^\s*(?:Caused by|Cause:|\[cause\])/m.test(found.trace ?? '')

const saysMore = (error: ReadCase, match: ReadCase): boolean =>
  (hasLostCause(match) && !hasLostCause(error)) ||
  (showsChain(error) && !showsChain(match)) ||
  (error.outcome === 'blind' && (match.outcome === 'failed' || error.whole === true))

/** Fills in the causes that a report lost, and the errors that it leaves out or hides. */
export function amendErrors(amendment: Amendment): void {
  const { reported, seen, index, added } = amendment
  const [reportedErrors, seenErrors] = [ofKind(reported, 'error'), ofKind(seen, 'error')]
  // Names can match by chance or differ by template, so only errors beyond the reports' number may be new.
  let surplus = seenErrors.length - reportedErrors.length

  const flakes = new CaseIndex(reported.filter(isFlake))
  const unmatched: ReadCase[] = []
  for (const error of seenErrors) {
    const match = index.take(error)
    if (match && kindOf(match) === 'error') {
      if (saysMore(error, match)) amendment.retell(match, error)
    } else if (!error.whole && flakes.knows(error)) {
      // Gradle prints the attempts that failed as failures, and its report marks the retry.
      surplus--
    } else if (!match || error.whole) {
      unmatched.push(error)
    } else if (surplus > 0) {
      surplus--
      amendment.retell(match, error)
      if (match.outcome !== 'skipped' && error.outcome === 'failed')
        amendment.contradiction ??= `The output shows that ${error.name} failed, and the report says that it passed`
    }
  }

  if (surplus <= 0) {
    lendCauses(amendment, reportedErrors, unmatched)
    return
  }
  for (const error of unmatched.sort((a, b) => Number(b.whole ?? false) - Number(a.whole ?? false)).slice(0, surplus)) {
    if (error.whole === true || amendment.shortfall > 0) added.push(error)
    else
      amendment.contradiction ??= `The output counts ${seenErrors.length} failed, and the report shows ${reportedErrors.length}`
  }
}

/** Where names do not match, the errors that explain nothing pair up with those that do, if they are as many. */
function lendCauses(amendment: Amendment, reportedErrors: ReadCase[], unmatched: ReadCase[]): void {
  const lost = reportedErrors.filter(found => hasLostCause(found) && !amendment.index.isTaken(found))
  const explained = unmatched.filter(found => !hasLostCause(found) && !(found.outcome === 'failed' && found.certain))
  if (lost.length !== explained.length) return
  for (const [at, match] of lost.entries()) amendment.retell(match, explained[at] ?? match)
}
