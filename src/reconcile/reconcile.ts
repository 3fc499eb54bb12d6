import type { Finding } from '../model/observation.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Report } from '../read/contents.js'
import type { Reading } from '../read/reading.js'
import type { Output } from '../text/output.js'
import { amend } from './amend.js'
import { mergeAttempts } from './attempts.js'
import type { Comparison } from './comparison.js'
import { coveredRuns } from './covered-runs.js'
import { echoesAmong } from './echoes.js'

/** One report or one console run, with only the cases that count. */
export interface Part {
  /** Absent for the console. */
  path?: string
  reading: Reading
  /** A console run whose cases the reports hold. */
  confirms?: boolean
}

export interface Console {
  command?: string
  output: Output
  runs: ConsoleRun[]
  exitedZero: boolean
  /** The user described the console's lines, so they count even beside reports. */
  described: boolean
}

/** Joins reports and console so that each case is counted once. Reports decide, and the console adds what they leave out. */
export function reconcile(
  written: Report[],
  { command, output, runs: printed, exitedZero, described }: Console,
): Part[] {
  const isKnown = ({ homeMade }: ConsoleRun): boolean => !homeMade
  const echoes = exitedZero ? echoesAmong(printed.filter(isKnown), written, command) : new Set<ConsoleRun>()
  const runs = printed.filter(run => !echoes.has(run))
  const known = runs.filter(isKnown)

  const reports = written.map(({ path, reading }) => ({
    path,
    reading: mergeAttempts(reading, known, output, exitedZero),
  }))
  const reported = reports.flatMap(({ reading }) => reading.cases)
  const covered = coveredRuns(reports, reported, described ? runs : known)
  const comparison = amend(
    reported,
    runs.filter(run => covered.has(run)),
  )

  const told = new Set(reports.flatMap(({ reading }) => reading.findings ?? []).map(({ reason }) => reason))
  const partOf = (run: ConsoleRun): Part => {
    // A guess at a script's lines gives way to its report.
    if (run.homeMade && !described && reported.length) return confirming(run, [])
    if (covered.has(run))
      return confirming(
        run,
        findingsOf(run).filter(({ reason }) => !told.has(reason)),
      )
    return { reading: { ...run, findings: findingsOf(run) } }
  }
  return [
    ...reports.map(report => amended(report, comparison, report === reports[0])),
    ...runs.map(partOf),
    ...logged(echoes),
  ]
}

const confirming = (run: ConsoleRun, findings: Finding[]): Part => ({
  reading: { ...run, cases: [], hints: [], findings },
  confirms: true,
})

/** What the console adds belongs to no report in particular, so the first takes it. */
function amended({ path, reading }: Report, comparison: Comparison, isFirst: boolean): Part {
  const cases = comparison.amended(reading.cases)
  if (!isFirst) return { path, reading: { ...reading, cases } }
  const { added, contradiction: evidence } = comparison
  const findings = (reading.findings ?? []).concat(evidence ? [{ reason: 'contradiction', evidence }] : [])
  return { path, reading: { ...reading, cases: cases.concat(added), findings } }
}

/** The summary says what was passed over, in case it was a run after all. */
function logged(echoes: Set<ConsoleRun>): Part[] {
  return [...new Set([...echoes].map(({ format }) => format))].map(format => ({
    reading: { format, cases: [], detail: "taken for a test's log, and not counted" },
  }))
}

function findingsOf({ finished, format, findings = [] }: ConsoleRun): Finding[] {
  if (finished || findings.some(({ reason }) => reason === 'incomplete')) return findings
  return [...findings, { reason: 'incomplete', evidence: `${format} started and printed no summary` }]
}
