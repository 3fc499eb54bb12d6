import { BOTH_PIPES, type PipeName } from '../../text/output.js'
import type { ConsoleRun, Span } from './reader.js'
import { covers, spanFinder } from './span.js'

/**
 * Drops what only looks like a run because a test printed it. Takes each reader's runs as one group:
 * a reader sorts out its own runner's echoes, and the earlier of two that claim the same lines wins.
 */
export function withoutLoggedRuns(groups: ConsoleRun[][]): ConsoleRun[] {
  const finders = groups.map(runs => spanFinder(runs, ({ spans }) => spans))
  const isLogged = (run: ConsoleRun, rank: number): boolean => {
    const [span] = run.spans
    if (!span) return false
    const around = (find: (typeof finders)[number]): ConsoleRun[] =>
      find(span.pipe, run.finished ? span.last : span.first)
    return finders.some(
      (find, otherRank) => otherRank !== rank && around(find).some(other => yields(run, other, otherRank < rank)),
    )
  }
  const outer = groups.flatMap((runs, rank) => runs.filter(run => !isLogged(run, rank)))

  const solid = outer.filter(run => run.finished && run.spans.length > 0 && !isLoneLines(run))
  if (solid.length === 0) return outer
  const leftToTests = BOTH_PIPES.filter(pipe => solid.some(({ spans }) => spans.every(span => span.pipe !== pipe)))
  return outer.filter(run => !isStray(run, leftToTests))
}

function yields(run: ConsoleRun, other: ConsoleRun, otherIsEarlier: boolean): boolean {
  if (!liesInside(run, other)) return false
  if (!liesInside(other, run)) return true
  return run.finished === other.finished ? otherIsEarlier : other.finished
}

/** A run that names no case is only a summary, whose reader had to guess where it began. */
function liesInside({ spans, finished, cases }: ConsoleRun, other: ConsoleRun): boolean {
  const isCovered = ({ pipe, first, last }: Span): boolean =>
    other.spans.some(span => {
      if (!finished) return covers(span, pipe, first)
      return covers(span, pipe, last) && (covers(span, pipe, first) || cases.every(({ name }) => !name))
    })
  return spans.length > 0 && spans.every(isCovered)
}

export const isLoneLines = ({ spans }: ConsoleRun): boolean =>
  spans.length > 0 && spans.every(({ first, last }) => first === last)

/**
 * A log can lie outside its run's spans: on the other pipe, whose order is lost, or before the run's first line.
 * Beside a real run, a failure with nothing around it is such a log, since a runner would have said more.
 * So is a lone total or start on a pipe that the real run left to its tests.
 */
function isStray(run: ConsoleRun, leftToTests: PipeName[]): boolean {
  const { cases, finished, spans } = run
  if (!finished && cases.length > 0 && cases.every(found => found.outcome === 'failed' && !found.message)) return true
  if (!isLoneLines(run)) return false
  if (cases.some(({ outcome }) => outcome === 'failed')) return true
  const claims = !finished || cases.some(({ name }) => !name)
  return claims && spans.some(({ pipe }) => leftToTests.includes(pipe))
}
