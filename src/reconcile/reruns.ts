import { groupBy } from '../model/group-by.js'
import { casesOf } from '../model/observation.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Report } from '../read/contents.js'
import { identity } from '../read/junit/attempts.js'
import type { ReadCase } from '../read/reading.js'
import { CaseIndex, isFlake, isError } from './case-index.js'

/** Folds each run of only the last failures into the run before it: a failure that then passed is flaky. */
export function withRerunsFolded(runs: ConsoleRun[]): ConsoleRun[] {
  const folded: ConsoleRun[] = []
  for (const run of runs) {
    const at = run.isRerun && run.finished ? folded.findLastIndex(({ tool }) => tool === run.tool) : -1
    const joined = folded[at] && fold(folded[at], run)
    if (joined) folded[at] = joined
    else folded.push(run)
  }
  return folded
}

/** Undefined unless the rerun measured as many tests as had failed, and each failure was one test. */
function fold(first: ConsoleRun, rerun: ConsoleRun): ConsoleRun | undefined {
  const errors = first.cases.filter(isError)
  const measured = rerun.cases.filter(({ outcome }) => outcome !== 'skipped')
  if (!first.finished || !errors.length || measured.length !== errors.length || errors.some(({ whole }) => whole))
    return undefined
  const again = new CaseIndex(measured.filter(isError))
  const latest = new Map(errors.map(error => [error, again.take(error)]))
  if (measured.some(found => isError(found) && !again.isTaken(found))) return undefined
  return {
    ...first,
    cases: first.cases.map(found => (latest.has(found) ? (latest.get(found) ?? asFlake(found)) : found)),
    findings: [...(first.findings ?? []), ...(rerun.findings ?? [])],
    reportPaths: [...(first.reportPaths ?? []), ...(rerun.reportPaths ?? [])],
    isRerun: true,
  }
}

function asFlake({ name, suite, project, file, line }: ReadCase): ReadCase {
  return { outcome: 'passed', flaky: true, name, suite, project, file, line }
}

/** Where the rerun wrote a report of its own, the failures that it repeats in the earlier reports are attempts. */
export function withoutRerunAttempts(reports: Report[], runs: ConsoleRun[]): Report[] {
  const rerun = runs.filter(({ isRerun }) => isRerun).flatMap(({ cases }) => cases)
  if (!rerun.length || reports.length < 2) return reports
  const [flakes, stillFailing] = [new CaseIndex(rerun.filter(isFlake)), new CaseIndex(rerun.filter(isError))]
  const listed = groupBy(casesOf(reports.map(({ reading }) => reading)), identity)
  const attempts = new Set<ReadCase>()
  for (const [first, second, third] of listed.values()) {
    const wasRerun = (found: ReadCase): boolean => isError(found) && !!(flakes.take(found) ?? stillFailing.take(found))
    if (first && second && !third && [first, second].some(wasRerun)) attempts.add(isError(first) ? first : second)
  }
  return reports.map(({ path, reading }) => ({
    path,
    reading: { ...reading, cases: reading.cases.filter(found => !attempts.has(found)) },
  }))
}
