import { casesOf, incomplete, type Finding } from '../model/observation.js'
import type { ConsoleRun } from '../read/console/reader.js'
import { Script } from '../read/console/script.js'
import type { Report } from '../read/contents.js'
import type { Reading, ReadCase } from '../read/reading.js'
import type { Output } from '../text/output.js'
import { amend } from './amend.js'
import { mergeAttempts } from './attempts.js'
import { ofKind } from './case-index.js'
import { Amendment } from './amendment.js'
import { coveredRuns } from './covered-runs.js'
import { logsAmong } from './logs.js'
import { withRerunsFolded, withoutRerunAttempts } from './reruns.js'
import { withoutRestated } from './restated.js'

/** One report or one console run, with only the cases that count. */
export interface Part {
  /** Absent for the console. */
  path?: string
  reading: Reading
  /** A console run whose cases the reports hold. */
  confirms?: boolean
}

export interface Console {
  script: Script
  output: Output
  runs: ConsoleRun[]
  exitedZero: boolean
  /** The user described the console's lines, so they count even beside reports. */
  described: boolean
}

export interface Reconciled {
  parts: Part[]
  /** The console's runs that were real. */
  runs: ConsoleRun[]
}

/** Joins reports and console so that each case is counted once. Reports decide, and the console adds what they leave out. */
export function reconcile(
  written: Report[],
  { script, output, runs: printed, exitedZero, described }: Console,
): Reconciled {
  const logs = logsAmong(printed, written, script)
  const runs = withRerunsFolded(printed.filter(run => !logs.has(run)))
  const known = runs.filter(({ homeMade }) => !homeMade)

  const provesNoFailure = (): boolean => exitedZero && !script.hidesExits
  const reports = mergeAttempts(withoutRerunAttempts(written, known), known, output, provesNoFailure)
  const reported = runs.length ? casesOf(reports.map(({ reading }) => reading)) : []
  const guesses = described ? new Set<ConsoleRun>() : guessesAtReports(reports, reported, runs, script)
  const compared = runs.filter(run => !guesses.has(run) && !run.restates)
  const covered = coveredRuns(reports, reported, compared)
  const amendment = amend(
    reported,
    compared.filter(run => covered.has(run)),
  )

  const told = new Set(reports.flatMap(({ reading }) => reading.findings ?? []).map(({ reason }) => reason))
  const partOf = (run: ConsoleRun): Part => {
    if (guesses.has(run)) return confirming(run, [])
    const findings = findingsOf(run, exitedZero)
    return covered.has(run)
      ? confirming(
          run,
          findings.filter(({ reason }) => !told.has(reason)),
        )
      : { reading: { ...run, findings } }
  }
  const printedParts = runs.filter(({ failedStep }) => !failedStep).map(partOf)
  const parts = [...reports.map((report, index) => amended(report, amendment, index === 0)), ...printedParts]
  return { parts: withoutRestated(parts, runs).concat(namedLogs(logs)), runs }
}

/**
 * A script's lines that may only tell again what the reports hold. They do not where a known runner wrote all the
 * reports, or where they show trouble and the reports show none.
 */
function guessesAtReports(
  reports: Report[],
  reported: ReadCase[],
  runs: ConsoleRun[],
  script: Script,
): Set<ConsoleRun> {
  const homeMade = reported.length ? runs.filter(run => run.homeMade) : []
  if (!homeMade.length) return new Set()
  const writers = coveredRuns(
    reports,
    reported,
    runs.filter(run => !run.homeMade),
  )
  const hasOwnReport = reports.some(({ reading }) => reading.homeMade)
  if (!hasOwnReport && casesOf([...writers]).length >= reported.length) return new Set()
  const isSpotless = reported.every(
    found => found.outcome === 'skipped' || (found.outcome === 'passed' && !found.flaky),
  )
  // A runner that prints nothing of its own leaves its tests' logs to look like a script's lines.
  const showsTrouble = (run: ConsoleRun): boolean =>
    ofKind(run.cases, 'error').length > 0 && (hasOwnReport || run.mayBeLog === false || script.hidesExits)
  return new Set(homeMade.filter(run => !(isSpotless && showsTrouble(run))))
}

const confirming = (run: ConsoleRun, findings: Finding[]): Part => ({
  reading: { ...run, cases: [], hints: [], findings },
  confirms: true,
})

/** What the console adds belongs to no report in particular, so the first takes it. */
function amended({ path, reading }: Report, amendment: Amendment, isFirst: boolean): Part {
  const cases = amendment.amended(reading.cases)
  if (!isFirst) return { path, reading: cases === reading.cases ? reading : { ...reading, cases } }
  const { added, contradiction: evidence } = amendment
  const findings = (reading.findings ?? []).concat(evidence ? [{ reason: 'contradiction', evidence }] : [])
  return { path, reading: { ...reading, cases: cases.concat(added), findings } }
}

/** The summary says what was passed over, in case it was a run after all. */
function namedLogs(logs: Map<ConsoleRun, string>): Part[] {
  const byWords = new Map(
    [...logs].map(([{ format, counters }, detail]) => [format + detail, { format, cases: [], counters, detail }]),
  )
  return [...byWords.values()].map(reading => ({ reading }))
}

function findingsOf({ finished, format, otherCause, findings = [] }: ConsoleRun, exitedZero: boolean): Finding[] {
  const more: Finding[] = []
  if (!finished && !findings.some(({ reason }) => reason === 'incomplete'))
    more.push(incomplete(`${format} started and printed no summary`))
  else if (otherCause && exitedZero && !findings.length)
    more.push({ reason: 'contradiction', evidence: `The command exited 0, and ${format} says: ${otherCause}` })
  return findings.concat(more)
}
