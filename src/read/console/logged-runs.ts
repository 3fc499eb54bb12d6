import type { ConsoleRun, Span } from './reader.js'
import { covers } from './span.js'

/**
 * Drops what only looks like a run because a test printed it. Takes each reader's runs as one group:
 * a reader sorts out its own runner's echoes, and the earlier of two that claim the same lines wins.
 */
export function withoutLoggedRuns(groups: ConsoleRun[][]): ConsoleRun[] {
  const outer = groups.flatMap((runs, rank) =>
    runs.filter(
      run =>
        !groups.some(
          (others, otherRank) => otherRank !== rank && others.some(other => yields(run, other, otherRank < rank)),
        ),
    ),
  )
  const solid = outer.filter(run => run.finished && !isOneLine(run))
  return outer.filter(run => !isStrayLine(run, solid))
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

const isOneLine = ({ spans }: ConsoleRun): boolean => spans.length === 1 && spans[0]?.first === spans[0]?.last

/**
 * Beside a real run, a lone line that claims a failure is a log: a runner would have said more. The order between
 * the pipes is lost, so a log on a run's other pipe lies in no span, and there a lone total or start is one too.
 */
function isStrayLine(run: ConsoleRun, solid: ConsoleRun[]): boolean {
  if (!isOneLine(run) || solid.length === 0) return false
  if (run.cases.some(({ outcome }) => outcome === 'failed')) return true
  const claims = !run.finished || run.cases.some(({ name }) => !name)
  return claims && solid.some(({ spans }) => spans.every(({ pipe }) => pipe !== run.spans[0]?.pipe))
}
