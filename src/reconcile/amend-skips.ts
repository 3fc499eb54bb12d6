import type { ReadCase } from '../read/reading.js'
import { ofKind } from './case-index.js'
import type { Comparison } from './comparison.js'

const lacksReason = (found: ReadCase): boolean => found.outcome === 'skipped' && !found.message
const isFiltered = (found: ReadCase): boolean => found.outcome === 'skipped' && found.filtered === true
const hasReason = (found: ReadCase): boolean => !lacksReason(found) || isFiltered(found)

/** Fills in why tests were skipped, and the skips that a report leaves out or writes as passes. */
export function amendSkips(comparison: Comparison): void {
  const { reported, seen, index, replaced, added } = comparison
  const [reportedSkips, seenSkips] = [ofKind(reported, 'skipped'), ofKind(seen, 'skipped')]
  let surplus = seenSkips.length - reportedSkips.length
  if (surplus <= 0 && !reportedSkips.some(lacksReason) && !seenSkips.some(isFiltered)) return

  const unmatched: ReadCase[] = []
  for (const skip of seenSkips) {
    const twin = index.take(skip)
    if (!twin) unmatched.push(skip)
    else if (twin.outcome === 'passed' ? surplus-- > 0 : lacksReason(twin)) comparison.retell(twin, skip)
    else if (twin.outcome === 'skipped' && isFiltered(skip)) replaced.set(twin, { ...twin, filtered: true })
  }

  // A reason that came without a test's name goes to any skip that has none.
  const reasons = unmatched.filter(hasReason)
  for (const twin of reportedSkips) {
    const skip = lacksReason(twin) && !index.isTaken(twin) && !replaced.has(twin) ? reasons.pop() : undefined
    if (skip) comparison.retell(twin, skip)
  }
  for (const skip of reasons.concat(unmatched.filter(found => !hasReason(found))))
    if (surplus-- > 0 && comparison.shortfall > 0) added.push(skip)
}
