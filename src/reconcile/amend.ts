import type { Finding } from '../model/observation.js'
import type { ReadCase } from '../read/reading.js'
import { CaseIndex, kindOf, ofKind } from './case-index.js'

export interface Amendments {
  /** A report's case, and what the console shows that it really was. */
  replaced: Map<ReadCase, ReadCase>
  /** Earlier attempts at a test that the console tells of once. */
  dropped: Set<ReadCase>
  /** Cases that the reports leave out. */
  added: ReadCase[]
  findings: Finding[]
}

const hasLostCause = (found: ReadCase): boolean => found.outcome === 'failed' && found.causeUnknown === true
/** Some reports keep only the outermost error. */
const showsChain = (found: ReadCase): boolean =>
  'trace' in found && /^\s*(?:Caused by|Cause:|\[cause\])/m.test(found.trace ?? '')
const lacksReason = (found: ReadCase): boolean => found.outcome === 'skipped' && !found.message
const hasReason = (found: ReadCase): boolean =>
  found.outcome === 'skipped' && (!!found.message || found.filtered === true)

/** The console's outcome and words, under the report's name. */
const retold = (twin: ReadCase, seen: ReadCase): ReadCase => ({
  ...twin,
  ...seen,
  name: twin.name,
  suite: twin.suite,
  file: twin.file ?? seen.file,
  ...(seen.outcome === 'failed' && { causeUnknown: seen.causeUnknown }),
})

/** Takes from a console only what its reports lack. */
export function amend(reported: ReadCase[], seen: ReadCase[]): Amendments {
  const amendments: Amendments = { replaced: new Map(), dropped: new Set(), added: [], findings: [] }
  const index = new CaseIndex([reported])
  amendErrors(reported, seen, index, amendments)
  dropRepeatedFailures(reported, seen, index, amendments)
  amendSkips(reported, seen, index, amendments)
  for (const flake of seen.filter(found => found.outcome === 'passed' && found.flaky)) {
    const twin = index.take(flake)
    if (twin?.outcome === 'passed') amendments.replaced.set(twin, { ...twin, flaky: true })
  }
  return amendments
}

function amendErrors(
  reported: ReadCase[],
  seen: ReadCase[],
  index: CaseIndex,
  { replaced, added, findings }: Amendments,
): void {
  const [reportedErrors, seenErrors] = [ofKind(reported, 'error'), ofKind(seen, 'error')]
  let surplus = seenErrors.length - reportedErrors.length
  const hidden = (evidence: string): void => {
    if (!findings.length) findings.push({ reason: 'contradiction', evidence })
  }

  const unmatched: ReadCase[] = []
  for (const error of seenErrors) {
    const twin = index.take(error)
    if (!twin || (error.whole && kindOf(twin) !== 'error')) {
      unmatched.push(error)
    } else if (kindOf(twin) === 'error') {
      if (
        (hasLostCause(twin) && !hasLostCause(error)) ||
        (showsChain(error) && !showsChain(twin)) ||
        (error.outcome === 'blind' && (twin.outcome === 'failed' || error.whole))
      )
        replaced.set(twin, retold(twin, error))
    } else if (surplus > 0) {
      surplus--
      replaced.set(twin, retold(twin, error))
      if (twin.outcome !== 'skipped' && error.outcome === 'failed')
        hidden(`The output shows that ${error.name} failed, and the report says that it passed`)
    }
  }

  // Where names do not match, the errors that explain nothing pair up with those that do, if they are as many.
  const lost = reportedErrors.filter(found => hasLostCause(found) && !index.isTaken(found))
  const telling = unmatched.filter(found => !hasLostCause(found) && !(found.outcome === 'failed' && found.certain))
  if (lost.length === telling.length && surplus <= 0)
    lost.forEach((twin, at) => replaced.set(twin, retold(twin, telling[at] ?? twin)))

  let room = seen.length - reported.length
  for (const error of unmatched.sort((a, b) => Number(b.whole ?? false) - Number(a.whole ?? false))) {
    if (surplus-- <= 0) break
    if (room-- > 0 || error.whole) added.push(error)
    else hidden(`The output counts ${seenErrors.length} failed, and the report shows ${reportedErrors.length}`)
  }
}

/** gotestsum lists every attempt of a test that never passed. */
function dropRepeatedFailures(reported: ReadCase[], seen: ReadCase[], index: CaseIndex, { dropped }: Amendments): void {
  const [reportedErrors, seenErrors] = [ofKind(reported, 'error'), ofKind(seen, 'error')]
  if (seenErrors.some(({ name }) => !name)) return
  const identity = ({ suite, name }: ReadCase): string => `${suite}\n${name}`
  const confirmed = new Set(reportedErrors.filter(found => index.isTaken(found)).map(identity))
  const repeats = reportedErrors.filter(found => !index.isTaken(found) && confirmed.has(identity(found)))
  // Only if the console then accounts for the whole report: the rest could be another run's.
  if (reported.length - repeats.length === seen.length) for (const repeat of repeats) dropped.add(repeat)
}

function amendSkips(reported: ReadCase[], seen: ReadCase[], index: CaseIndex, { replaced, added }: Amendments): void {
  const [reportedSkips, seenSkips] = [ofKind(reported, 'skipped'), ofKind(seen, 'skipped')]
  let surplus = seenSkips.length - reportedSkips.length
  if (surplus <= 0 && !reportedSkips.some(lacksReason)) return

  const unmatched: ReadCase[] = []
  for (const skip of seenSkips) {
    const twin = index.take(skip)
    if (!twin) unmatched.push(skip)
    else if (lacksReason(twin) || (twin.outcome === 'passed' && surplus-- > 0)) replaced.set(twin, retold(twin, skip))
  }
  const reasons = unmatched.filter(hasReason)
  for (const twin of reportedSkips) {
    const skip = lacksReason(twin) && !index.isTaken(twin) && !replaced.has(twin) ? reasons.pop() : undefined
    if (skip) replaced.set(twin, retold(twin, skip))
  }
  const room = Math.min(surplus, seen.length - reported.length - added.length)
  for (const skip of [...reasons, ...unmatched.filter(found => !hasReason(found))].slice(0, Math.max(0, room)))
    added.push(skip)
}
