import type { Case } from '../model/case.js'
import { groupBy } from '../model/group-by.js'
import type { Observation } from '../model/observation.js'
import type { Redact } from '../present/redact.js'

interface Entry {
  case: Case
  /** The job and the leg. */
  place: string
  /** The suite and the name. */
  label: string
  partner?: Entry
}

type Key = (entry: Entry) => string

const exactly: Key = ({ place, label, case: { outcome } }) => `${outcome}\0${place}\0${label}`

/** From the surest match to the loosest. The last two follow a test that moved to another shard. */
const BY_NAME: Key[] = [
  exactly,
  ({ place, label }) => `${place}\0${label}`,
  ({ label, case: { outcome } }) => `${outcome}\0${label}`,
  ({ label }) => label,
]
const BY_NUMBER: Key[] = [({ case: { outcome } }) => outcome, () => '']

const isUnnamed = (entry: Entry): boolean => entry.case.name === ''
const isFree = (entry: Entry): boolean => !entry.partner

function entriesOf(observations: Observation[]): Entry[] {
  return observations.flatMap(({ job, leg, cases }) => {
    const place = `${job}\0${leg}`
    return cases.map(one => ({ case: one, place, label: `${one.suite}\0${one.name}`, partner: undefined }))
  })
}

/** Same-named cases are separate cases, so each takes one partner at most. */
function pair(before: Entry[], after: Entry[], keys: Key[]): void {
  for (const keyOf of keys) {
    before = before.filter(isFree)
    after = after.filter(isFree)
    if (before.length === 0 || after.length === 0) return
    const waiting = groupBy(before.toReversed(), keyOf)
    for (const entry of after) {
      entry.partner = waiting.get(keyOf(entry))?.pop()
      if (entry.partner) entry.partner.partner = entry
    }
  }
}

export interface Pairing {
  /** Cases that are new, or whose outcome differs from the baseline's. */
  changed: Case[]
  vanished: Case[]
}

export function pairCases(baseline: Observation[], current: Observation[], redact: Redact): Pairing {
  const before = entriesOf(baseline)
  const after = entriesOf(current)
  pair(before, after, [exactly])

  // The baseline was redacted when it was written. Only what has no partner yet needs the same.
  const rest = after.filter(isFree)
  for (const entry of rest) entry.label = `${redact(entry.case.suite)}\0${redact(entry.case.name)}`
  pair(before, rest, BY_NAME)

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
