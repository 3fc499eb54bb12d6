import { count } from '../model/counts.js'
import { secondsOf, type Counters, type Observation } from '../model/observation.js'
import type { Comparison, MadeComparison } from '../model/result.js'
import type { Redact } from '../redact/redact.js'
import { pairCases } from './pair-cases.js'

const NOTABLE_FACTOR = 10
/** Below this, a factor of ten is the noise of starting a process. */
const NOTABLE_SECONDS = 1

/** A single leg, given a roll-up as its baseline, answers only for its own part. */
export function ownPart(baseline: Observation[], [own, ...merged]: Pick<Observation, 'job' | 'leg'>[]): Observation[] {
  if (!own?.leg || merged.length > 0) return baseline
  const sameLeg = baseline.filter(({ job, leg }) => job === own.job && leg === own.leg)
  return sameLeg.some(({ cases }) => cases.length > 0) ? sameLeg : baseline
}

function countersOf(observations: Observation[], byLeg: boolean, redact: Redact): Map<string, Counters[string]> {
  const all = new Map<string, Counters[string]>()
  for (const { job, leg, counters } of observations) {
    const prefix = byLeg ? `${job}${leg && ` (${leg})`}: ` : ''
    for (const [name, value] of Object.entries(counters)) {
      all.set(redact(prefix + name), typeof value === 'string' ? redact(value) : value)
    }
  }
  return all
}

function movedCounters(
  baseline: Observation[],
  current: Observation[],
  redact: Redact,
): MadeComparison['movedCounters'] {
  const byLeg = [baseline, current].some(side => side.filter(one => Object.keys(one.counters).length > 0).length > 1)
  const before = countersOf(baseline, byLeg, redact)
  const after = countersOf(current, byLeg, redact)
  return [...new Set([...before.keys(), ...after.keys()])]
    .map(name => ({ name, before: before.get(name), after: after.get(name) }))
    .filter(counter => counter.before !== counter.after)
}

function notableDuration(baseline: Observation[], current: Observation[]): MadeComparison['seconds'] {
  const before = secondsOf(baseline)
  const after = secondsOf(current)
  if (before === undefined || after === undefined) return undefined
  const notable = Math.max(before, after) >= Math.max(NOTABLE_SECONDS, NOTABLE_FACTOR * Math.min(before, after))
  return notable ? { before, after } : undefined
}

/** `redact` lets a name that holds a secret find its redacted self in the baseline. */
export function compare(before: Observation[], after: Observation[], redact: Redact): Comparison {
  const baseline = ownPart(before, after)
  const { changed, vanished } = pairCases(baseline, after, redact)
  return {
    compared: true,
    before: count(baseline.flatMap(({ cases }) => cases)),
    newlyFailing: changed.filter(({ outcome }) => outcome === 'failed'),
    newlyBlind: changed.filter(({ outcome }) => outcome === 'blind'),
    newlySkipped: changed.filter(({ outcome }) => outcome === 'skipped'),
    vanished,
    movedCounters: movedCounters(baseline, after, redact),
    seconds: notableDuration(baseline, after),
  }
}
