import { posix } from 'node:path'
import { groupBy } from '../model/group-by.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Report } from '../read/contents.js'
import type { ReadCase } from '../read/reading.js'
import { CaseIndex, kindOf } from './case-index.js'

/** Enough names to tell whose run it is. */
const SAMPLE_SIZE = 20

/** Reports and consoles disagree on skips, files and hooks, so only tests that ran are compared. */
const isTest = (found: ReadCase): boolean => !found.whole && found.outcome !== 'skipped'

function sizeOf(cases: ReadCase[]): { tests: number; errors: number } {
  const size = { tests: 0, errors: 0 }
  for (const found of cases) {
    if (!isTest(found)) continue
    size.tests++
    if (kindOf(found) === 'error') size.errors++
  }
  return size
}

/**
 * The console runs whose cases the reports already hold. The others ran beside them, and count on their own.
 * A run is known by the report that it says it wrote, else by its tests' names, else by its totals.
 */
export function coveredRuns(reports: Report[], reported: ReadCase[], runs: ConsoleRun[]): Set<ConsoleRun> {
  const covered = new Set<ConsoleRun>()
  if (!reports.length || !runs.length) return covered
  const { tests, errors } = sizeOf(reported)
  let unclaimed = tests
  const claim = (run: ConsoleRun): void => {
    covered.add(run)
    unclaimed -= sizeOf(run.cases).tests
  }
  const fitsExactly = ({ cases }: ConsoleRun): boolean => sizeOf(cases).tests === unclaimed
  const hasSameErrors = ({ cases }: ConsoleRun): boolean => sizeOf(cases).errors === errors
  // The usual case needs no names.
  if (runs.length === 1 && runs.every(run => run.finished && fitsExactly(run) && hasSameErrors(run)))
    return new Set(runs)

  const index = new CaseIndex(reported)
  const takesPath = pathTaker(reports)
  const strangers = new Set<ConsoleRun>()
  // The last run goes first, since it is the one that a rewritten report tells of.
  const latestFirst = runs.toReversed()
  for (const run of latestFirst) {
    const sample = run.cases.filter(found => found.name && isTest(found)).slice(0, SAMPLE_SIZE)
    const known = sample.filter(found => index.take(found)).length
    if (takesPath(run) || known * 2 > sample.length) claim(run)
    else if (sample.length && !known) strangers.add(run)
  }

  // Names that differ need the same totals, as a template may have reworded them.
  for (const run of latestFirst.filter(other => !covered.has(other)))
    if (unclaimed > 0 && fitsExactly(run) && (!strangers.has(run) || hasSameErrors(run))) claim(run)
  const rest = latestFirst.filter(run => !covered.has(run) && !strangers.has(run))
  for (const run of rest) if (sizeOf(run.cases).tests <= Math.max(0, unclaimed)) claim(run)
  // A file or hook that failed throws the totals off, so the only run is still the reports' own.
  const isOnlyRun = !covered.size && runs.length === 1
  return isOnlyRun ? new Set(rest.filter(({ cases }) => cases.some(({ whole }) => whole))) : covered
}

const rooted = (path: string): string => `/${path.replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, '')}`

/** Says whether a run wrote a report that no run has taken yet. The two paths may start from different folders. */
function pathTaker(reports: Report[]): (run: ConsoleRun) => boolean {
  const free = groupBy(new Set(reports.map(({ path }) => rooted(path))), path => posix.basename(path))
  const takes = (written: string): boolean => {
    const namesakes = free.get(posix.basename(written)) ?? []
    const at = namesakes.findLastIndex(path => path.endsWith(written) || written.endsWith(path))
    return at >= 0 && namesakes.splice(at, 1).length > 0
  }
  return ({ reportPaths = [] }) => reportPaths.map(rooted).filter(takes).length > 0
}
