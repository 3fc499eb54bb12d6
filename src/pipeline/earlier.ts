import type { Host } from '../model/host.js'
import { withMore, type Observation, type Observations } from '../model/observation.js'
import type { Result } from '../model/result.js'
import { createRedactor } from '../redact/redact.js'
import { loadBaseline, unlessAnotherGate, type Baseline } from '../results/baseline.js'
import { compare, ownPart } from '../results/compare.js'
import type { Settings } from '../settings/settings.js'
import type { BaselineFor } from './observe/observe.js'

/** What `baseline` names, read before the run and applied after it. */
export interface Earlier {
  baselineFor: BaselineFor
  compareWith: (seen: Observations) => Pick<Result, 'observations' | 'comparison'>
}

export async function loadEarlier(source: string, settings: Settings, host: Host): Promise<Earlier> {
  const loaded = await loadBaseline(source, settings, host)
  const applying = (current: Observation[]): Baseline =>
    source === 'cache' ? unlessAnotherGate(loaded, current) : loaded
  return {
    baselineFor(current) {
      const baseline = applying(current)
      return baseline.found ? ownPart(baseline.observations, current) : undefined
    },
    compareWith(seen) {
      const baseline = applying(seen)
      if (baseline.found)
        return {
          observations: seen,
          comparison: compare(baseline.observations, seen, createRedactor(host.env, host.masked)),
        }
      const observations = withMore(seen, { findings: baseline.finding ? [baseline.finding] : [] })
      return { observations, comparison: { compared: false, why: baseline.why } }
    },
  }
}
