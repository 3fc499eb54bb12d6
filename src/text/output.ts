import { detached } from './detached.js'
import { multiline, blockSearchFor, type Preview } from './preview.js'

export type PipeName = 'stdout' | 'stderr'

export interface Line {
  /** Without colours or a line end, and no longer than `LIMITS.lineLength`. */
  text: string
  pipe: PipeName
  /** From 0, within its pipe. */
  number: number
}

export interface Pipe {
  /**
   * The text in blocks of whole, cleaned lines, each ending in a newline. Read afresh on each call.
   * `skips` is asked, in turn, about each block that has a preview, but never about the last two.
   */
  blocks: (skips?: (preview: Preview) => boolean) => Iterable<string>
  /** The bytes as printed, for a document on stdout. Absent past `LIMITS.reportBytes`. */
  raw?: () => Buffer
  /** When each line arrived, by a clock that both pipes share. Lines that arrived together have the same time. */
  arrivals?: () => (line: number) => number
}

/** What a command printed. It may be gigabytes, so keep only the lines that you need. */
export type Output = Record<PipeName, Pipe>

export const BOTH_PIPES: PipeName[] = ['stdout', 'stderr']

/** Every line of stdout, then of stderr: the order between the two is not known. */
export function* lines(output: Output, pipes = BOTH_PIPES): Generator<Line> {
  for (const pipe of pipes) {
    let number = 0
    for (const block of output[pipe].blocks()) {
      for (let start = 0; start < block.length;) {
        const end = block.indexOf('\n', start)
        yield { text: detached(block.slice(start, end)), pipe, number: number++ }
        start = end + 1
      }
    }
  }
}

/** The text of each line in which `pattern` matches. Far quicker than testing each line. */
export function* matchingLines(output: Output, pattern: RegExp): Generator<string> {
  const [search, anywhere] = [multiline(pattern, 'g'), blockSearchFor(pattern)]
  for (const pipe of BOTH_PIPES) {
    for (const block of output[pipe].blocks(({ lacks }) => lacks(anywhere))) {
      search.lastIndex = 0
      for (let match; (match = search.exec(block)) && match.index < block.length;) {
        const start = match.index && block.lastIndexOf('\n', match.index - 1) + 1
        const end = block.indexOf('\n', match.index)
        yield block.slice(start, end)
        search.lastIndex = end + 1
      }
    }
  }
}

export const shows = (output: Output, pattern: RegExp): boolean => !matchingLines(output, pattern).next().done
