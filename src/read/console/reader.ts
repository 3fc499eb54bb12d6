import { Unreadable } from '../../model/unreadable.js'
import { lines, type Output, type PipeName, type Line } from '../../text/output.js'
import type { Reading, ReadOptions, ReadCase } from '../reading.js'
import { spanOf } from './span.js'

/** The lines of one pipe that belong to a run, by `Line.number`, both ends included. */
export interface Span {
  pipe: PipeName
  first: number
  last: number
}

/** One run of one runner, as its console shows it. */
export interface ConsoleRun extends Reading {
  /** The runner printed its closing summary. If not, the run is `incomplete`. */
  finished: boolean
  /** What another runner seems to print inside these lines is only a test's log. */
  spans: Span[]
  /** Its first span begins where the runner did. Otherwise tests may have printed before it. */
  hasOpening?: boolean
  /** What its tests print is held back, and may come after its summary. */
  logsMayFollow?: boolean
  /** Its first span begins at the first row of dots, which may be an earlier runner's. */
  startsAtAnyDots?: boolean
  /** The report files that the runner says it wrote. */
  reportPaths?: string[]
  /** A build tool took the run from its cache, so old reports under these folders (`''` for any) still stand. */
  cachedFolders?: string[]
  /** How many entries the runner's report lists as passes, though no such test ran. */
  falsePasses?: number
  /** It also ran files that hold no test, which may be scripts with results of their own. */
  ranScripts?: boolean
  /** Whether its lines may as well be a test's log, where the reader knows better than their shape shows. */
  mayBeLog?: boolean
  /** The run that was open while this one was printed. */
  within?: ConsoleRun
  /** It ran only the tests that failed in the run before. */
  isRerun?: boolean
  /** Its cases are passes of the runner that it works with, told again with their scores. This knows which. */
  restates?: (found: ReadCase) => boolean
  /** A line in which the runner fails the run for something beside its cases, such as a coverage floor. */
  otherCause?: string
  /** A line which says that a step of the tests failed. It counts where nothing else shows a failure. */
  failedStep?: string
}

export interface ConsoleReader {
  /**
   * Matches some line of every run, finished or not, so that output without it costs no pass.
   * It runs over whole blocks of lines with the `m` flag: start it with `^` or a literal, and keep it linear.
   */
  signature: RegExp
  read: (output: Output, options: ReadOptions) => ConsoleRun[] | Promise<ConsoleRun[]>
}

/** A reader that another can build on. */
export interface SyncReader extends ConsoleReader {
  read: (output: Output) => ConsoleRun[]
}

/** One pattern for the lines that any of these match. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'))

/** For a runner that keeps to one pipe. Which one is up to the script: `2>&1` and monorepo tools move it. */
export const onEachPipe =
  (read: (lines: Iterable<Line>) => Iterable<ConsoleRun>) =>
  (output: Output): ConsoleRun[] => [...read(lines(output, ['stdout'])), ...read(lines(output, ['stderr']))]

/** A run that is over with these lines, and has no cases unless `facts` gives some. */
export function endedRun(format: string, spans: Span[], facts?: Partial<ConsoleRun>): ConsoleRun {
  return { format, cases: [], finished: true, spans, ...facts }
}

/** Reads the lines that each say something of a run by themselves. */
export function noticeReader(
  signature: RegExp,
  noticeIn: (text: string) => [format: string, facts: Partial<ConsoleRun>] | undefined,
): SyncReader {
  function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
    for (const line of lines) {
      const notice = signature.test(line.text) && noticeIn(line.text)
      if (notice) yield endedRun(notice[0], [spanOf(line)], notice[1])
    }
  }
  return { signature, read: onEachPipe(runsOf) }
}

/** What stands for output that a reader refused. Any other error is thrown on. */
export function unreadableRun(format: string, lead: string, error: unknown): ConsoleRun {
  if (!(error instanceof Unreadable)) throw error
  return endedRun(format, [], { findings: [{ reason: 'unreadable-report', evidence: `${lead}: ${error.message}` }] })
}

/** For a tool that draws tables. A line that `opens` begins a draft, which then takes each later line of its pipe. */
export function draftsIn<Draft extends { span: Span }>(
  output: Output,
  blank: (span: Span) => Draft,
  opens: (text: string, open?: Draft) => boolean,
  take: (draft: Draft, line: Line) => void,
): Draft[] {
  const drafts: Draft[] = []
  for (const line of lines(output)) {
    const open = drafts.at(-1)?.span.pipe === line.pipe ? drafts.at(-1) : undefined
    if (opens(line.text, open)) drafts.push(blank(spanOf(line)))
    else if (open) take(open, line)
  }
  return drafts
}
