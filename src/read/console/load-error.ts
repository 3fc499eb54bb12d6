import { lines } from '../../text/output.js'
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
  exitCode: number
}

/** Reads the error with which a runner gives up before its first test, as one case that stands for them all. */
export function loadErrorReader({ format, opens, continues, message, exitCode }: LoadError): ConsoleReader {
  return {
    signature: opens,
    read: output => {
      const found: { file?: string; span: Span; error: ErrorLines }[] = []
      for (const line of lines(output)) {
        const start = opens.exec(line.text)
        if (start) found.push({ file: start.groups?.file, span: spanOf(line), error: new ErrorLines() })
        const last = found.at(-1)
        const follows = last?.span.pipe === line.pipe && last.span.last === line.number - 1
        if (last && (start ?? (follows && continues.test(line.text)))) {
          last.span.last = line.number
          last.error.add(line.text)
        }
      }
      return found.map(({ file, span, error: { error } }): ConsoleRun => {
        const words = message.exec(error.trace)?.[1] ?? error.message
        const cases = [notBuilt(file ?? format, { suite: file ?? '', file, message: words, trace: error.trace })]
        return endedRun(format, [span], { cases, exitCodes: { failure: [exitCode] } })
      })
    },
  }
}
