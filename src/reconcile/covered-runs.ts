import type { ConsoleRun } from '../read/console/reader.js'
import type { ReadCase, Reading } from '../read/reading.js'
import { CaseIndex, ofKind } from './case-index.js'

export interface Report {
  path: string
  reading: Reading
}

/** Enough names to tell whose run it is. */
const SAMPLE_SIZE = 20

const isTest = (found: ReadCase): boolean => !found.whole && found.outcome !== 'skipped'
const sizeOf = (cases: ReadCase[]): number => cases.filter(isTest).length

/** The console runs whose cases the reports already hold. The others ran beside them, and count on their own. */
export function coveredRuns(reports: Report[], runs: ConsoleRun[]): Set<ConsoleRun> {
  const covered = new Set<ConsoleRun>()
  if (!reports.length) return covered
  let unclaimed = reports.reduce((sum, { reading }) => sum + sizeOf(reading.cases), 0)
  // The usual case needs no names: one run, and as many tests in the reports.
  const errors = reports.reduce((sum, { reading }) => sum + ofKind(reading.cases, 'error').length, 0)
  const hasSameErrors = (run: ConsoleRun): boolean => ofKind(run.cases, 'error').length === errors
  const [only, second] = runs
  if (only?.finished && !second && sizeOf(only.cases) === unclaimed && hasSameErrors(only)) return new Set(runs)

  const index = new CaseIndex(reports.map(({ reading }) => reading.cases))
  const unclaimedPaths = new Set(reports.map(({ path }) => path))
  const claim = (run: ConsoleRun): void => {
    covered.add(run)
    unclaimed -= sizeOf(run.cases)
  }
  const claimsPath = (run: ConsoleRun): boolean =>
    [...unclaimedPaths].filter(
      path => run.reportPaths?.some(written => isSameFile(written, path)) && unclaimedPaths.delete(path),
    ).length > 0

  // The last run wins, since it is the one that a rewritten report tells of.
  const strangers = new Set<ConsoleRun>()
  for (const run of runs.toReversed()) {
    const sample = run.cases.filter(found => found.name && isTest(found)).slice(0, SAMPLE_SIZE)
    const known = sample.filter(found => index.take(found)).length
    if (claimsPath(run) || known * 2 > sample.length) claim(run)
    else if (sample.length && !known) strangers.add(run)
  }
  // Totals are all that is left to go by. Names that differ need the same total, as a template may have reworded them.
  const rest = runs.toReversed().filter(run => !covered.has(run))
  for (const run of rest)
    if (unclaimed > 0 && sizeOf(run.cases) === unclaimed && (!strangers.has(run) || hasSameErrors(run))) claim(run)
  for (const run of rest)
    if (!covered.has(run) && !strangers.has(run) && sizeOf(run.cases) <= Math.max(0, unclaimed)) claim(run)
  // One run that says more than the reports is still their run, if nothing else is.
  if (
    !covered.size &&
    rest.length === 1 &&
    rest[0] &&
    !strangers.has(rest[0]) &&
    rest[0].cases.some(({ whole }) => whole)
  )
    claim(rest[0])
  return covered
}

function isSameFile(written: string, path: string): boolean {
  const [a, b] = [written, path].map(name => `/${name.replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, '')}`) as [
    string,
    string,
  ]
  return a.endsWith(b) || b.endsWith(a)
}
