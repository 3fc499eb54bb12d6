import type { ConsoleRun, Span } from './reader.js'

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

/** A reader is surest of a finished run's last line, and of an unfinished run's first. */
function liesInside({ spans, finished }: ConsoleRun, other: ConsoleRun): boolean {
  const isCovered = (span: Span): boolean => {
    const line = finished ? span.last : span.first
    return other.spans.some(({ pipe, first, last }) => pipe === span.pipe && first <= line && line <= last)
  }
  return spans.length > 0 && spans.every(isCovered)
}

const isOneLine = ({ spans }: ConsoleRun): boolean => spans.length === 1 && spans[0]?.first === spans[0]?.last

/**
 * The order between the pipes is lost, so a log on a run's other pipe lies in no span. A lone line there
 * that claims a failure, a total or a start is such a log: a real run would have printed more.
 */
function isStrayLine(run: ConsoleRun, solid: ConsoleRun[]): boolean {
  if (!isOneLine(run)) return false
  const claims = !run.finished || run.cases.some(({ name, outcome }) => !name || outcome === 'failed')
  return claims && solid.some(({ spans }) => spans.every(({ pipe }) => pipe !== run.spans[0]?.pipe))
}
