import type { ConsoleRun } from '../read/console/reader.js'
import type { ReadCase, Reading } from '../read/reading.js'

/** Takes out of the readings each pass that an eval tool tells again with its scores: first those with a name, then the rest. */
export function withoutRestated<Part extends { reading: Reading }>(parts: Part[], runs: ConsoleRun[]): Part[] {
  const tellers = runs.filter(run => run.restates)
  if (tellers.length === 0) return parts
  const own = new Set(tellers.map(({ cases }) => cases))
  const kept = parts.map(({ reading }): (ReadCase | undefined)[] => [...reading.cases])
  const others = kept.filter((_, index) => !own.has(parts[index]?.reading.cases ?? []))
  for (const { cases, restates } of tellers) {
    let left = cases.length
    for (const isNamed of [true, false]) {
      for (const list of others) {
        for (const [index, found] of list.entries()) {
          if (left === 0 || found?.outcome !== 'passed' || Boolean(found.name) !== isNamed || !restates?.(found))
            continue
          list[index] = undefined
          left--
        }
      }
    }
  }
  return parts.map((part, index) => ({
    ...part,
    reading: { ...part.reading, cases: kept[index]?.filter(found => found !== undefined) ?? [] },
  }))
}
