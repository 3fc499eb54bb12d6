import type { BlindCase } from '../model/case.js'
import type { Counts } from '../model/counts.js'
import { casesOf, type Finding, type Observations, type Source } from '../model/observation.js'
import type { Cause } from '../model/result.js'
import { asPercentage, isAbove, isBelow, percent, type Share } from '../model/share.js'
import { isAllowed, jobOf } from './allowances.js'
import { unlessOutage } from './assertions.js'
import { findingCause } from './causes.js'
import type { Rules } from './rules.js'

const DEFAULT_MEASURED_FRACTION = percent(50)
const DEFAULT_MAX_DROP = percent(10)

interface RunReasons {
  causes: Cause[]
  /** Allowed reasons alone miss the default floor: the verdict stays blind, and does not block. */
  missesExcusedFloor: boolean
}

/** The reasons about the run: those that were observed, and the floors that it misses. */
export function judgeRun(
  observations: Observations,
  counts: Counts,
  blindCases: Record<'allowed' | 'blocking', BlindCase[]>,
  baseline: Counts | undefined,
  rules: Rules,
): RunReasons {
  const allowedBlind = blindCases.allowed.length
  const areCasesAllowed = allowedBlind > 0 && !blindCases.blocking.length
  const judged = (finding: Finding, job?: string): Cause => {
    const { reason, cause, subject, inCases = false } = finding
    const isNamed = [reason, cause ?? reason].some(id => isAllowed(rules.allowBlind, id, [subject], job))
    return findingCause(finding, isNamed || (inCases && areCasesAllowed))
  }
  const observed = observations.flatMap((observation, index) =>
    observation.findings.map(finding =>
      judged(
        unlessOutage(finding, index ? [observation] : observations, blindCases.blocking),
        jobOf(observation, index),
      ),
    ),
  )
  const floors = [...tooFew(counts, observations[0].sources, rules), ...shrunk(counts, baseline, rules.maxDrop)].map(
    finding => judged(finding),
  )
  const causes = [...observed, ...floors]

  const { measured, blind } = counts
  const isDefault = !rules.minMeasuredFraction
  const floor = rules.minMeasuredFraction ?? DEFAULT_MEASURED_FRACTION
  const total =
    counts.total - (isDefault ? casesOf(observations).filter(found => 'filtered' in found && found.filtered).length : 0)
  const allowedSkips = observed.reduce((sum, { allowed, skips = 0 }) => sum + (allowed ? skips : 0), 0)
  const missesWith = (more: number): boolean => isBelow(measured + more, total, floor)
  // With nothing measured, the skips alone or the blind cases that would have met the floor are reason enough.
  const goesWithoutSaying = isDefault && !measured && (!blind || !missesWith(blind + allowedSkips))
  if (!missesWith(0) || goesWithoutSaying) return { causes, missesExcusedFloor: false }

  const finding: Finding = {
    reason: 'under-measured',
    evidence: `${measured} of ${total} measured, and the floor is ${asPercentage(floor)}`,
  }
  const isExcused = isDefault && !judged(finding).allowed && !missesWith(allowedBlind + allowedSkips)
  return {
    causes: [...causes, isExcused ? findingCause(finding, true) : judged(finding)],
    missesExcusedFloor: isExcused,
  }
}

function tooFew({ measured }: Counts, sources: Source[], { minTests = 0, minReports = 0 }: Rules): Finding[] {
  const files = new Set(sources.filter(({ path, counts }) => path && counts.total > 0).map(({ path }) => path)).size
  const findings: Finding[] = []
  if (measured < minTests)
    findings.push({ reason: 'too-few', evidence: `${measured} measured, and min-tests is ${minTests}` })
  if (files < minReports)
    findings.push({
      reason: 'too-few',
      evidence: `Reports that hold a case: ${files}, and min-reports is ${minReports}`,
    })
  return findings
}

function shrunk({ measured }: Counts, before: Counts | undefined, maxDrop: Share = DEFAULT_MAX_DROP): Finding[] {
  if (!before || !isAbove(before.measured - measured, before.measured, maxDrop)) return []
  return [
    {
      reason: 'shrunk',
      evidence: `${measured} measured against ${before.measured} in the baseline, and max-drop is ${asPercentage(maxDrop)}`,
    },
  ]
}
