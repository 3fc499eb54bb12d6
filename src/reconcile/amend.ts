import { casesOf } from '../model/observation.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { ReadCase } from '../read/reading.js'
import { amendErrors } from './amend-errors.js'
import { amendSkips } from './amend-skips.js'
import { isFlake } from './case-index.js'
import { Comparison } from './comparison.js'
import { dropExtraEntries, sumOver } from './extra-entries.js'

/** Takes from the consoles of the reported runs only what the reports lack. */
export function amend(reported: ReadCase[], runs: ConsoleRun[]): Comparison {
  const comparison = new Comparison(reported, casesOf(runs))
  if (!runs.length) return comparison
  amendErrors(comparison)
  amendSkips(comparison, sumOver(runs, 'falsePasses'))
  markFlakes(comparison)
  dropExtraEntries(comparison, runs)
  return comparison
}

function markFlakes({ seen, index, replaced }: Comparison): void {
  for (const found of seen.filter(isFlake)) {
    const match = index.take(found)
    if (match?.outcome === 'passed') replaced.set(match, { ...match, flaky: true })
  }
}
