import { BOTH_PIPES, type Output } from '../../text/output.js'
import type { ConsoleRun, Span } from './reader.js'
import { spanFinder, covers } from './span.js'

/**
 * Marks the runs that were printed while another was open, as a test's log or a wrapper's echo is. Takes each reader's
 * runs as one group. Of two readers that claim the same lines, the earlier wins.
 */
export function withNesting(groups: ConsoleRun[][], output: Output): ConsoleRun[] {
  const ranks = new Map(groups.flatMap((runs, rank) => runs.map(run => [run, rank])))
  const runs = [...ranks.keys()]
  const runsOver = spanFinder(runs, ({ spans }) => spans)
  const openOnOtherPipe = acrossPipes(runs, output)

  return runs.flatMap((run): ConsoleRun[] => {
    const [span] = run.spans
    if (!span) return [run]
    const order = (other: ConsoleRun): number => (ranks.get(other) ?? 0) - (ranks.get(run) ?? 0)
    // No test can have printed the words with which a runner gives up, where no test ran.
    const isNotice = run.cases.length === 0 && !!run.findings?.length
    const around = runsOver(span.pipe, run.finished ? span.last : span.first).filter(
      other => liesInside(run, other) && !(isNotice && other.finished && other.cases.length === 0),
    )
    const isRival = (other: ConsoleRun): boolean =>
      liesInside(other, run) || (!run.finished && other.finished && other.spans[0]?.first === span.first)
    const wins = (other: ConsoleRun): boolean => (run.finished === other.finished ? order(other) < 0 : other.finished)
    if (around.some(other => order(other) !== 0 && isRival(other) && wins(other))) return []
    // A reader goes on giving lines to its own run that died, though they are a later one's.
    const within =
      around.find(other => !isRival(other) && (other.finished || order(other) !== 0)) ?? openOnOtherPipe(run)
    return [within ? { ...run, within } : run]
  })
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

/** Finds the run that had begun on one pipe, and had not ended, while another was printed on the other. */
function acrossPipes(runs: ConsoleRun[], output: Output): (run: ConsoleRun) => ConsoleRun | undefined {
  const { stdout, stderr } = output
  const usesBoth = BOTH_PIPES.every(pipe => runs.some(({ spans }) => spans.some(span => span.pipe === pipe)))
  if (runs.length < 2 || !usesBoth || !stdout.arrivals || !stderr.arrivals) return () => undefined
  const clocks = { stdout: stdout.arrivals(), stderr: stderr.arrivals() }
  const inTime = ({ pipe, first, last }: Span): Span => ({ pipe, first: clocks[pipe](first), last: clocks[pipe](last) })
  // What arrived together with a run's first or last line may have been printed outside it.
  const openAt = spanFinder(
    runs.filter(({ finished }) => finished),
    ({ spans }) => spans.map(inTime).map(({ pipe, first, last }) => ({ pipe, first: first + 1, last: last - 1 })),
  )
  return run => {
    const [own, ...others] = run.spans.map(inTime)
    if (!own || others.some(({ pipe }) => pipe !== own.pipe)) return undefined
    const other = own.pipe === 'stdout' ? 'stderr' : 'stdout'
    const atEnd = openAt(other, (others.at(-1) ?? own).last)
    return openAt(other, own.first).find(outer => outer !== run && atEnd.includes(outer))
  }
}
