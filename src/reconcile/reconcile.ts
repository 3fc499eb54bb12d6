import type { Finding } from '../model/observation.js'
import type { Output } from '../read/console/output.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Reading } from '../read/reading.js'
import { amend, type Amendments } from './amend.js'
import { mergeAttempts } from './attempts.js'
import { coveredRuns, type Report } from './covered-runs.js'

/** One report or one console run, with only the cases that count. */
export interface Part {
  /** Absent for the console. */
  path?: string
  reading: Reading
  /** A console run whose cases the reports hold. */
  confirms?: boolean
}

export interface Console {
  output: Output
  runs: ConsoleRun[]
  exitedZero: boolean
  /** The user described the console's lines, so they count even beside reports. */
  described: boolean
}

const holdsTests = ({ reading }: Report): boolean =>
  reading.cases.length > 0 || !(reading.coverage ?? reading.observations ?? reading.counters)

/** Joins reports and console so that each case is counted once. Reports decide, and the console adds what they leave out. */
export function reconcile(reports: Report[], { output, runs, exitedZero, described }: Console): Part[] {
  const known = runs.filter(({ homeMade }) => !homeMade)
  const merged = reports.map(({ path, reading }) => ({
    path,
    reading: mergeAttempts(reading, known, output, exitedZero),
  }))
  const testReports = merged.filter(holdsTests)
  const reported = testReports.flatMap(({ reading }) => reading.cases)
  const covered = coveredRuns(testReports, described ? runs : known)
  const amendments = amend(
    reported,
    runs.filter(run => covered.has(run)).flatMap(({ cases }) => cases),
  )

  const told = new Set(testReports.flatMap(({ reading }) => reading.findings ?? []).map(({ reason }) => reason))
  const consoleParts = runs.map((run): Part => {
    // A guess at a script's lines gives way to its report.
    if (run.homeMade && !described && reported.length)
      return { reading: { ...run, cases: [], findings: [], hints: [] }, confirms: true }
    if (!covered.has(run)) return { reading: { ...run, findings: findingsOf(run) } }
    return {
      reading: { ...run, cases: [], hints: [], findings: findingsOf(run).filter(({ reason }) => !told.has(reason)) },
      confirms: true,
    }
  })
  return [...merged.map(report => amended(report, amendments, report === testReports[0])), ...consoleParts]
}

/** What the console adds belongs to no report in particular, so the first takes it. */
function amended(
  { path, reading }: Report,
  { replaced, dropped, added, findings }: Amendments,
  isFirst: boolean,
): Part {
  const cases = reading.cases.filter(found => !dropped.has(found)).map(found => replaced.get(found) ?? found)
  if (!isFirst) return { path, reading: { ...reading, cases } }
  return {
    path,
    reading: { ...reading, cases: cases.concat(added), findings: [...(reading.findings ?? []), ...findings] },
  }
}

function findingsOf({ finished, format, findings = [] }: ConsoleRun): Finding[] {
  if (finished || findings.some(({ reason }) => reason === 'incomplete')) return findings
  return [...findings, { reason: 'incomplete', evidence: `${format} started and printed no summary` }]
}
