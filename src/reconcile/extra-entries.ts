import type { ConsoleRun } from '../read/console/reader.js'
import type { ReadCase } from '../read/reading.js'
import { ofKind, type CaseKind } from './case-index.js'
import type { Amendment } from './amendment.js'

export const sumOver = (runs: ConsoleRun[], field: 'deselected' | 'falsePasses'): number =>
  runs.reduce((sum, run) => sum + (run[field] ?? 0), 0)

/** Drops what a report lists beyond its run's cases, if the console then accounts for all of it: the rest could be another run's. */
export function dropExtraEntries(amendment: Amendment, runs: ConsoleRun[]): void {
  const excess = -amendment.shortfall
  if (excess <= 0) return
  const extras = repeatedFailures(amendment).concat(
    // Deno reports a test that its filter left out as skipped.
    lastUnseen(amendment, 'skipped', sumOver(runs, 'deselected')),
    lastUnseen(amendment, 'passed', sumOver(runs, 'falsePasses')),
  )
  if (extras.length === excess) for (const extra of extras) amendment.dropped.add(extra)
}

/** gotestsum lists every attempt of a test that never passed. */
function repeatedFailures({ reported, seen, index }: Amendment): ReadCase[] {
  if (ofKind(seen, 'error').some(({ name }) => !name)) return []
  const errors = ofKind(reported, 'error')
  const identity = ({ suite, name }: ReadCase): string => `${suite}\n${name}`
  const confirmed = new Set(errors.filter(found => index.isTaken(found)).map(identity))
  return errors.filter(found => !index.isTaken(found) && confirmed.has(identity(found)))
}

/** Up to `most` entries of a kind that the console counts fewer of, and does not name. */
function lastUnseen({ reported, seen, index }: Amendment, kind: CaseKind, most: number): ReadCase[] {
  const [inReport, onConsole] = [ofKind(reported, kind), ofKind(seen, kind)]
  const times = Math.min(most, inReport.length - onConsole.length)
  if (times <= 0) return []
  for (const found of onConsole) index.take(found)
  return inReport.filter(found => !index.isTaken(found)).slice(-times)
}
