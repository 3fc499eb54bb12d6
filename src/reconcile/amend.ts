import { casesOf } from '../model/observation.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { ReadCase } from '../read/reading.js'
import { amendErrors } from './amend-errors.js'
import { amendSkips } from './amend-skips.js'
import { isFlake } from './case-index.js'
import { Amendment } from './amendment.js'
import { dropExtraEntries, sumOver } from './extra-entries.js'

/** Takes from the consoles of the reported runs only what the reports lack. */
export function amend(reported: ReadCase[], runs: ConsoleRun[]): Amendment {
  const amendment = new Amendment(reported, casesOf(runs))
  if (!runs.length) return amendment
  amendErrors(amendment)
  amendSkips(amendment, sumOver(runs, 'falsePasses'))
  markFlakes(amendment)
  dropExtraEntries(amendment, runs)
  return amendment
}

function markFlakes({ seen, index, replaced }: Amendment): void {
  for (const found of seen.filter(isFlake)) {
    const match = index.take(found)
    if (match?.outcome === 'passed') replaced.set(match, { ...match, flaky: true })
  }
}
