import { lacksReason, type ReadCase } from '../read/reading.js'
import { ofKind } from './case-index.js'
import type { Amendment } from './amendment.js'

const isFiltered = (found: ReadCase): boolean => found.outcome === 'skipped' && found.filtered === true
const hasReason = (found: ReadCase): boolean => !lacksReason(found) || isFiltered(found)

/** Fills in why tests were skipped, and the skips that a report leaves out or writes as passes. */
export function amendSkips(amendment: Amendment, falsePasses: number): void {
  const { reported, seen, index, replaced, added } = amendment
  const [reportedSkips, seenSkips] = [ofKind(reported, 'skipped'), ofKind(seen, 'skipped')]
  let surplus = seenSkips.length - reportedSkips.length
  if (surplus <= 0 && !reportedSkips.some(lacksReason) && !seenSkips.some(isFiltered)) return

  const unmatched: ReadCase[] = []
  for (const skip of seenSkips) {
    const match = index.take(skip)
    if (!match) unmatched.push(skip)
    else if (match.outcome === 'passed' ? surplus-- > 0 : lacksReason(match)) amendment.retell(match, skip)
    else if (match.outcome === 'skipped' && isFiltered(skip)) replaced.set(match, { ...match, filtered: true })
  }

  // A reason that came without a test's name goes to any skip that has none.
  const reasons = unmatched.filter(hasReason)
  for (const match of reportedSkips) {
    const skip = lacksReason(match) && !index.isTaken(match) && !replaced.has(match) ? reasons.pop() : undefined
    if (skip) amendment.retell(match, skip)
  }
  // Where the console does not name them, any of the report's passes stands for a test that did not run.
  const isSameSize = falsePasses > 0 && amendment.shortfall === 0
  const untaken = isSameSize ? ofKind(reported, 'passed').filter(found => !index.isTaken(found)) : []
  const passes = untaken.slice(-falsePasses)
  for (const skip of reasons.concat(unmatched.filter(found => !hasReason(found)))) {
    if (surplus-- <= 0) break
    const pass = passes.pop()
    if (pass) amendment.retell(pass, skip)
    else if (amendment.shortfall > 0) added.push(skip)
  }
}
