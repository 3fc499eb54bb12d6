import type { Output } from '../read/console/output.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Reading } from '../read/reading.js'
import { amend } from './amend.js'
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
  !reading.coverage && !reading.observations && !(reading.counters && !reading.cases.length)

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
  const { replaced, dropped, added, findings } = amend(
    reported,
    [...covered].reverse().flatMap(({ cases }) => cases),
  )
  const amended = merged.map((report): Part => {
    const cases = report.reading.cases.filter(found => !dropped.has(found)).map(found => replaced.get(found) ?? found)
    const own = report.reading.findings ?? []
    return {
      ...report,
      reading:
        report === testReports[0]
          ? { ...report.reading, cases: cases.concat(added), findings: own.concat(findings) }
          : { ...report.reading, cases },
    }
  })

  // A guess at a script's lines gives way to its report.
  const isGuess = (run: ConsoleRun): boolean => run.homeMade === true && !described && reported.length > 0
  return amended.concat(
    runs.map((run): Part => {
      if (isGuess(run))
        return { reading: { format: run.format, cases: [], counters: run.counters, homeMade: true }, confirms: true }
      const unfinished =
        run.finished || run.findings?.some(({ reason }) => reason === 'incomplete')
          ? []
          : [{ reason: 'incomplete' as const, evidence: `${run.format} started and printed no summary` }]
      const reading = { ...run, findings: [...(run.findings ?? []), ...unfinished] }
      return covered.has(run) ? { reading: { ...reading, cases: [], hints: [] }, confirms: true } : { reading }
    }),
  )
}
