import type { BlindCase } from '../../model/case.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import { lines, shows, type Output } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { EXIT_CODES, runsOf, type Target } from './targets.js'
import { ProgramLog } from '../../read/console/program-log.js'

const TARGET =
  /^(@{0,2}[\w.+~-]*\/\/\S*) +(\(cached\) |\(\d+\/\d+ cached\) )?(PASSED|FLAKY|FAILED TO BUILD|FAILED|TIMEOUT|SKIPPED|NO STATUS|INCOMPLETE|REMOTE FAILURE)\b/
const LOG_START = /^={20} Test output for (\S+?)(?: \(.*\))?:$/
const LOG_END = /^={80}$/
const SUMMARY = /^Executed \d+ out of \d+ tests?: (.*)/
const NO_TESTS = /^ERROR: No test targets were found, yet testing was requested/
const NOT_BUILT = /^(?:(?:ERROR|FAILED): Build did NOT complete successfully|ERROR: Couldn't start the build)/

/** The first error of the build, with the compiler's words below it. */
function buildFailure(output: Output, name: string): BlindCase {
  let error: ErrorLines | undefined
  for (const { text } of lines(output, ['stderr', 'stdout'])) {
    if (error && /^(?:[A-Z]+: |Target |\[[\d,]+ \/ )/.test(text)) break
    if (text.startsWith('ERROR: ')) error = new ErrorLines()
    error?.add(text)
  }
  return { outcome: 'blind', reason: 'not-built', name, suite: '', whole: true, message: '', ...error?.error }
}

function read(output: Output): ConsoleRun[] {
  let failure: BlindCase | undefined
  const unbuilt = (): BlindCase => (failure ??= buildFailure(output, 'bazel build'))
  const runs: ConsoleRun[] = []
  const logs = new Map<string, ProgramLog>()
  let targets: Target[] = []
  let log: ProgramLog | undefined
  let span: Span | undefined
  for (const line of lines(output)) {
    const { text } = line
    let match
    if (log) {
      if (LOG_END.test(text)) log = undefined
      else log.add(text)
    } else if ((match = LOG_START.exec(text))) {
      span ??= spanOf(line)
      logs.set(match[1] ?? '', (log = new ProgramLog()))
    } else if ((match = TARGET.exec(text))) {
      const [, label = '', cached, status = ''] = match
      span ??= spanOf(line)
      targets.push({ label, status, isCached: cached !== undefined, log: logs.get(label) })
    } else if ((match = SUMMARY.exec(text))) {
      runs.push(...runsOf(targets, match[1] ?? '', { ...(span ?? spanOf(line)), last: line.number }, unbuilt))
      targets = []
      span = undefined
    }
  }
  // A target that fails before it is built, or one that is no test, is in no list.
  const cases = !failure && shows(output, NOT_BUILT) ? [unbuilt()] : []
  if (cases.length > 0 || (runs.length === 0 && shows(output, NO_TESTS))) {
    runs.push({ format: 'Bazel', cases, finished: true, spans: [], exitCodes: EXIT_CODES })
  }
  return runs
}

export const bazel: ConsoleReader = {
  signature: new RegExp([SUMMARY, NO_TESTS, NOT_BUILT].map(({ source }) => source).join('|')),
  read,
}
