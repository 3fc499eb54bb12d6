import { OUTCOMES, type Case } from '../model/case.js'
import type { Observation } from '../model/observation.js'
import type { Redact } from '../redact/redact.js'

/** Names are numbered once, since hashing a joined string in each round costs several times as much. */
interface Numbered {
  case: Case
  /** The job and the leg. */
  place: number
  /** The suite and the name. */
  label: number
  partner?: Numbered
  /** The next that waits under the same key. A chain spares an array for each case. */
  next?: Numbered
}

type LegCases = Pick<Observation, 'job' | 'leg' | 'cases'>
type Key = (entry: Numbered) => number
type Numbering = (group: string, name: string) => number

const byLabel: Key = ({ label }) => label
const byNothing: Key = () => 0
const andOutcome =
  (keyOf: Key): Key =>
  entry =>
    keyOf(entry) * OUTCOMES.length + OUTCOMES.indexOf(entry.case.outcome)
const BY_NUMBER = [andOutcome(byNothing), byNothing]

const isUnnamed = (entry: Numbered): boolean => entry.case.name === ''
const isFree = (entry: Numbered): boolean => !entry.partner

function numbering(): Numbering {
  const groups = new Map<string, Map<string, number>>()
  let next = 0
  return (group, name) => {
    let names = groups.get(group)
    if (!names) groups.set(group, (names = new Map<string, number>()))
    let number = names.get(name)
    if (number === undefined) names.set(name, (number = next++))
    return number
  }
}

function entriesOf(observations: LegCases[], placeOf: Numbering, labelOf: Numbering): Numbered[] {
  const entries: Numbered[] = []
  for (const { job, leg, cases } of observations) {
    const place = placeOf(job, leg)
    for (const one of cases)
      entries.push({ case: one, place, label: labelOf(one.suite, one.name), partner: undefined, next: undefined })
  }
  return entries
}

/** Same-named cases are separate cases, so each takes one partner at most. */
function pair(before: Numbered[], after: Numbered[], keys: Key[]): void {
  for (const keyOf of keys) {
    before = before.filter(isFree)
    after = after.filter(isFree)
    if (before.length === 0 || after.length === 0) return
    const waiting = new Map<number, Numbered>()
    for (const entry of before.toReversed()) {
      const key = keyOf(entry)
      entry.next = waiting.get(key)
      waiting.set(key, entry)
    }
    for (const entry of after) {
      const key = keyOf(entry)
      entry.partner = waiting.get(key)
      if (!entry.partner) continue
      entry.partner.partner = entry
      if (entry.partner.next) waiting.set(key, entry.partner.next)
      else waiting.delete(key)
    }
  }
}

export interface Pairing {
  /** Cases that are new, or whose outcome differs from the baseline's. */
  changed: Case[]
  vanished: Case[]
}

/** Runs mostly keep their order. A case that is as it was, as far from the start or from the end, needs no search. */
function withoutUnchanged(before: LegCases, after: LegCases): [LegCases, LegCases] {
  const [old, now] = [before.cases, after.cases]
  const [isOldSettled, isNowSettled] = [new Uint8Array(old.length), new Uint8Array(now.length)]
  for (const shift of before.job === after.job && before.leg === after.leg ? [0, old.length - now.length] : [])
    now.forEach(({ name, suite, outcome }, place) => {
      const other = isNowSettled[place] || isOldSettled[place + shift] !== 0 ? undefined : old[place + shift]
      if (other?.name === name && other.suite === suite && other.outcome === outcome)
        isNowSettled[place] = isOldSettled[place + shift] = 1
    })
  return [
    { ...before, cases: old.filter((_, place) => !isOldSettled[place]) },
    { ...after, cases: now.filter((_, place) => !isNowSettled[place]) },
  ]
}

export function pairCases(allBefore: LegCases[], allAfter: LegCases[], redact: Redact): Pairing {
  const [baseline, current] = [[...allBefore], [...allAfter]]
  allAfter.forEach((after, place) => {
    const before = allBefore[place]
    if (before) [baseline[place], current[place]] = withoutUnchanged(before, after)
  })
  const [placeOf, labelOf] = [numbering(), numbering()]
  const before = entriesOf(baseline, placeOf, labelOf)
  const after = entriesOf(current, placeOf, labelOf)
  const byPlace: Key = ({ label, place }) => label * (baseline.length + current.length) + place
  pair(before, after, [andOutcome(byPlace)])

  // The baseline was redacted when it was written. Only what has no partner yet needs the same.
  const rest = after.filter(isFree)
  for (const entry of rest) {
    const [suite, name] = [redact(entry.case.suite), redact(entry.case.name)]
    if (suite !== entry.case.suite || name !== entry.case.name) entry.label = labelOf(suite, name)
  }
  // From the surest match to the loosest. The last two follow a test that moved to another shard.
  pair(before, rest, [andOutcome(byPlace), byPlace, andOutcome(byLabel), byLabel])

  // A case known only from totals may be any case of the other run.
  pair(before.filter(isUnnamed), rest, BY_NUMBER)
  const nameless = rest.filter(entry => isUnnamed(entry) && isFree(entry))
  pair(before, nameless, BY_NUMBER)

  const vanished = before.filter(isFree).map(entry => entry.case)
  return {
    changed: rest.filter(entry => entry.partner?.case.outcome !== entry.case.outcome).map(entry => entry.case),
    // After pairing by number, it is known how many went but not which.
    vanished: nameless.length > 0 ? vanished.map(one => ({ ...one, name: '', suite: '' })) : vanished,
  }
}
