import { lines, type Output } from '../../text/output.js'
import { endedRun, type ConsoleRun } from '../console/reader.js'
import { spanFinder } from '../console/span.js'
import type { ReadOptions } from '../reading.js'

const hasFailure = ({ cases }: ConsoleRun): boolean => cases.some(({ outcome }) => outcome === 'failed')

/**
 * Where `line-pattern` matches inside a run, the user says that those lines are not that runner's.
 * A failure that the pattern does not see is kept all the same.
 */
export function withOverruled(
  known: ConsoleRun[],
  described: ConsoleRun[],
  output: Output,
  { linePattern }: ReadOptions,
): ConsoleRun[] {
  if (!linePattern || known.length === 0) return known
  // A reader that saw only an opening line took all that follows for its runner's.
  const runsAt = spanFinder(known, ({ spans, finished, cases }) =>
    finished || cases.length > 0 ? spans : spans.map(span => ({ ...span, last: Infinity })),
  )
  const overruled = new Set<ConsoleRun>()
  for (const { text, pipe, number } of lines(output))
    if (linePattern.match(text)) for (const run of runsAt(pipe, number)) overruled.add(run)
  const seesFailure = described.some(hasFailure)
  return known.map(run =>
    overruled.has(run) && (seesFailure || !hasFailure(run))
      ? endedRun(run.format, run.spans, { mayBeLog: false, detail: 'overruled by line-pattern' })
      : run,
  )
}
