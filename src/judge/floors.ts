import type { Case } from '../model/case.js'
import type { Counts } from '../model/counts.js'
import type { Finding, Source } from '../model/observation.js'
import { asPercentage, isAbove, isBelow, percent } from '../model/share.js'
import type { Settings } from '../settings/settings.js'

const DEFAULT_MEASURED_FRACTION = percent(50)
const DEFAULT_MAX_DROP = percent(10)

interface Excused {
  blind: number
  skips: number
}

export function tooFew(
  { measured }: Counts,
  sources: Source[],
  { minTests = 0, minReports = 0 }: Pick<Settings, 'minTests' | 'minReports'>,
): Finding[] {
  const files = new Set(sources.filter(({ path, counts }) => path && counts.total > 0).map(({ path }) => path)).size
  const findings: Finding[] = []
  if (measured < minTests)
    findings.push({ reason: 'too-few', evidence: `${measured} measured, and min-tests is ${minTests}` })
  if (files < minReports)
    findings.push({
      reason: 'too-few',
      evidence: `${files} of the report files ${files === 1 ? 'holds' : 'hold'} a case, and min-reports is ${minReports}`,
    })
  return findings
}

/**
 * `excused` counts the cases that allowed reasons left unmeasured. Where they alone miss the default floor,
 * the verdict stays blind but does not block.
 */
export function underMeasured(
  cases: Case[],
  counts: Counts,
  excused: Excused,
  floor: Settings['minMeasuredFraction'],
): { finding: Finding; isExcused: boolean } | undefined {
  const { measured, blind } = counts
  const filtered = floor ? 0 : cases.filter(found => found.outcome === 'skipped' && found.filtered).length
  const total = counts.total - filtered
  const misses = (seen: number): boolean => isBelow(seen, total, floor ?? DEFAULT_MEASURED_FRACTION)
  if (!misses(measured)) return undefined
  // With nothing measured, the blind cases or the skips that caused it are reason enough.
  if (!floor && !measured && !(blind && misses(blind + excused.skips))) return undefined
  const evidence = `${measured} of ${total} measured, and the floor is ${asPercentage(floor ?? DEFAULT_MEASURED_FRACTION)}`
  return {
    finding: { reason: 'under-measured', evidence },
    isExcused: !floor && !misses(measured + excused.blind + excused.skips),
  }
}

export function shrunk({ measured }: Counts, before: Counts | undefined, maxDrop = DEFAULT_MAX_DROP): Finding[] {
  if (!before || !isAbove(before.measured - measured, before.measured, maxDrop)) return []
  return [
    {
      reason: 'shrunk',
      evidence: `${measured} measured against ${before.measured} in the baseline, and max-drop is ${asPercentage(maxDrop)}`,
    },
  ]
}
