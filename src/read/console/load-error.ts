import { lines, type Output } from '../../text/output.js'
import { notBuilt } from '../reading.js'
import { ErrorLines } from './error-lines.js'
import { endedRun, type ConsoleReader, type ConsoleRun, type Span } from './reader.js'
import { spanOf } from './span.js'

interface LoadError {
  format: string
  /** The first line. Its group `file`, if any, names what did not load. */
  opens: RegExp
  /** The lines after it that still belong to the error. */
  continues: RegExp
  /** Finds the error's own words, as its first group, in the whole text. */
  message: RegExp
  /** What the whole text must match, where any program may print the first line. */
  shows?: RegExp
  exitCode: number
}

interface Passage {
  opening: RegExpExecArray
  span: Span
  error: ErrorLines
}

/** Each line that `opens` matches, with the lines right under it that `continues` matches. */
export function passagesIn(output: Output, opens: RegExp, continues: RegExp): Passage[] {
  const found: Passage[] = []
  for (const line of lines(output)) {
    const opening = opens.exec(line.text)
    if (opening) found.push({ opening, span: spanOf(line), error: new ErrorLines() })
    const last = found.at(-1)
    const follows = last?.span.pipe === line.pipe && last.span.last === line.number - 1
    if (last && (opening ?? (follows && continues.test(line.text)))) {
      last.span.last = line.number
      last.error.add(line.text)
    }
  }
  return found
}

/** Reads the error with which a runner gives up before its first test, as one case that stands for them all. */
export function loadErrorReader({ format, opens, continues, message, shows, exitCode }: LoadError): ConsoleReader {
  function runOf({ opening, span, error: { error } }: Passage): ConsoleRun {
    const file = opening.groups?.file
    const words = message.exec(error.trace)?.[1] ?? error.message
    const cases = [notBuilt(file ?? format, { suite: file ?? '', file, message: words, trace: error.trace })]
    return endedRun(format, [span], { cases, exitCodes: { failure: [exitCode] } })
  }
  const isOwn = ({ error }: Passage): boolean => shows?.test(error.text) ?? true
  return { signature: opens, read: output => passagesIn(output, opens, continues).filter(isOwn).map(runOf) }
}
