import { ErrorLines } from '../../read/console/error-lines.js'
import { endedRun, onEachPipe, type ConsoleReader, type ConsoleRun } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { failedFile } from '../../read/reading.js'
import type { Line } from '../../text/output.js'
import { PlaywrightRun } from './progress.js'

export const playwright: ConsoleReader = {
  signature: /^(?:Running \d+ tests? using \d+ worker|Error: No tests found\.?$| {3}at \S+\.[cm]?[jt]sx?:\d+$)/,
  read: onEachPipe(runsOf),
}

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let printed: PlaywrightRun | undefined
  let outside: ErrorLines | undefined
  let before = ''
  for (const line of lines) {
    const { text } = line
    // Playwright leaves a line blank above its first, so one without that, in the middle of a run, is a test's log.
    const canStart = before === '' || !printed || printed.hasSummary
    const planned = canStart ? /^Running (\d+) tests? using \d+ worker/.exec(text)?.[1] : undefined
    before = text
    if (printed && (planned ?? !printed.take(line))) {
      yield printed.run
      printed = undefined
    }
    if (planned) printed = new PlaywrightRun(spanOf(line), Number(planned))
    if (printed) continue

    // One file that does not load stops the run before its first line. Its place follows the error, three spaces in.
    const [, file, at] = /^ {3}at (\S+\.[cm]?[jt]sx?):(\d+)$/.exec(text) ?? []
    if (/^Error: No tests found\.?$/.test(text)) {
      yield endedRun('Playwright', [spanOf(line)], { exitCodes: { empty: [1] } })
    } else if (file && outside) {
      yield endedRun('Playwright', [spanOf(line)], {
        cases: [failedFile(file, { line: Number(at), ...outside.error })],
      })
      outside = undefined
    } else {
      if (/^\w*Error: /.test(text)) outside = new ErrorLines()
      outside?.add(text)
    }
  }
  if (printed) yield printed.run
}
