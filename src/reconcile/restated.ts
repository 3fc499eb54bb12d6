import type { ConsoleRun } from '../read/console/reader.js'
import type { ReadCase, Reading } from '../read/reading.js'

/** Takes out of the readings each pass that an eval tool tells again with its scores: first those with a name, then the rest. */
export function withoutRestated<Part extends { reading: Reading }>(parts: Part[], runs: ConsoleRun[]): Part[] {
  const tellers = runs.filter(run => run.restates)
  if (tellers.length === 0) return parts
  const own = new Set(tellers.map(({ cases }) => cases))
  return tellers.reduce((before, { cases, restates }) => {
    let left = cases.length
    const isRestated = (found: ReadCase, isNamed: boolean): boolean =>
      found.outcome === 'passed' && Boolean(found.name) === isNamed && !!restates?.(found) && left-- > 0
    const without =
      (isNamed: boolean) =>
      (part: Part): Part => {
        const { reading } = part
        if (own.has(reading.cases)) return part
        return { ...part, reading: { ...reading, cases: reading.cases.filter(found => !isRestated(found, isNamed)) } }
      }
    return before.map(without(true)).map(without(false))
  }, parts)
}
