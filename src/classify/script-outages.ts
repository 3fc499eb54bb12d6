import { outsideRuns } from '../read/console/outside-runs.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Output } from '../text/output.js'
import { causesIn, PROVIDERS_REASONS, type OutsideCause } from './outside.js'

/**
 * Those of `causes` that a script beside the runners met. A wait for a server or an upload may be refused and do no
 * harm, so only a lack of credit counts unless the script has cases of its own.
 */
export function scriptOutages(causes: OutsideCause[], output: Output, runs: ConsoleRun[]): OutsideCause[] {
  const hasCases = runs.some(({ homeMade, cases }) => homeMade && cases.length > 0)
  const reasons = new Set(
    causes
      .map(({ reason }) => reason)
      .filter(reason => (hasCases ? PROVIDERS_REASONS.has(reason) : reason === 'credit')),
  )
  const runners = runs.filter(({ homeMade, spans }) => !homeMade && spans.length > 0)
  if (reasons.size === 0 || runners.length === 0) return []
  return causesIn(outsideRuns(output, runners), [], false).filter(({ reason }) => reasons.has(reason))
}
