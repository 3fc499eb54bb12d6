import { incomplete, type Finding } from '../../model/observation.js'
import { onEachPipe, endedRun, type ConsoleReader, type ConsoleRun, type Span } from '../../read/console/reader.js'
import { withoutRepeats, unexplainedFiles } from '../../read/console/repeats.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fitToTotals } from '../../read/console/totals.js'
import type { Line } from '../../text/output.js'
import { JestFiles } from './files.js'

const format = 'Jest'

interface JestOutput {
  files: JestFiles
  span?: Span
  suites?: string
  tests?: string
  otherCause?: string
  exit?: string
}

export const jest: ConsoleReader = {
  signature:
    /^(?:Test Suites: | ?(?:PASS|FAIL) .*\.[cm]?[jt]sx?\b|No tests found(?:, exiting| related)| {2}● {2}process\.exit)/,
  read: onEachPipe(runsOf),
}

function runsOf(lines: Iterable<Line>): ConsoleRun[] {
  const runs: ConsoleRun[] = []
  let printed: JestOutput = { files: new JestFiles() }
  const close = (run: ConsoleRun): void => {
    runs.push(run)
    printed = { files: new JestFiles() }
  }
  for (const line of lines) {
    const { text } = line
    const claim = (): Span => Object.assign((printed.span ??= spanOf(line)), { last: line.number })
    if (printed.files.take(text)) {
      claim()
    } else if (text.startsWith('Test Suites: ')) {
      printed.suites = text
      claim()
    } else if (printed.suites && text.startsWith('Tests: ')) {
      printed.tests = text
    } else if (printed.tests && text.startsWith('Time: ')) {
      close(finish(printed, claim()))
    } else if (/^Jest: .*(?:threshold|Coverage data)/.test(text)) {
      printed.otherCause ??= text
    } else if (text.startsWith('  ●  process.exit called with')) {
      printed.exit = text.trim()
      claim()
    } else if (printed.exit && text.startsWith('      at ')) {
      claim()
    } else if (/^No tests found(?:, exiting with code| related to files changed)/.test(text)) {
      const findings: Finding[] = text.endsWith('code 1') ? [{ reason: 'empty', evidence: text, subject: format }] : []
      if (text.includes('changed')) findings.push({ reason: 'nothing-selected', evidence: text })
      runs.push(endedRun(format, [spanOf(line)], { findings, exitCodes: { empty: [1] } }))
    } else {
      // Jest follows a FAIL line with the errors, so one that stands alone was a log.
      if (/^\S/.test(text) && !printed.exit && printed.files.isBareFailure) printed = { files: new JestFiles() }
      takeClosingLine(runs.at(-1), text)
    }
  }
  const { files, span, exit } = printed
  if (span && (exit !== undefined || files.hasDetail || (span.pipe === 'stderr' && files.passedSome))) {
    runs.push({ format, cases: files.failures.concat(files.failedFiles, files.named), finished: false, spans: [span] })
  }
  return runs
}

function takeClosingLine(run: ConsoleRun | undefined, text: string): void {
  if (!run) return
  if (text.startsWith('Test results written to: ')) run.reportPaths = [text.slice(text.indexOf(': ') + 2)]
  if (text.startsWith('Ran all test suites') && text.includes(' with tests matching ')) {
    run.cases = run.cases.map(found => (found.outcome === 'skipped' ? { ...found, filtered: true } : found))
  }
}

function finish({ files, suites = '', tests = '', otherCause, exit }: JestOutput, span: Span): ConsoleRun {
  const [suitesOf, testsOf] = [countsBeforeLabels(suites), countsBeforeLabels(tests)]
  const totals = { passed: testsOf('passed'), failed: testsOf('failed'), skipped: testsOf('skipped', 'todo') }
  const onlyFile = suitesOf('total') === 1 ? [...files.paths].at(-1) : undefined
  const { failedFiles } = files
  const unexplained = totals.failed === 0 ? suitesOf('failed') - failedFiles.length : 0
  // A worker that exits fails its file. Where none failed, Jest itself exited, and this summary is a later run's.
  const stop = suitesOf('passed', 'failed', 'skipped') < suitesOf('total') ? suites : suitesOf('failed') === 0 && exit
  return {
    format,
    cases: fitToTotals(withoutRepeats(files.failures, totals.failed).concat(files.named), totals, onlyFile).concat(
      failedFiles,
      unexplainedFiles(unexplained, suites),
    ),
    // Some reporters print only the files that failed.
    ...(files.statuses.passedFiles.length >= suitesOf('passed') && { files: files.statuses }),
    finished: true,
    spans: [span],
    otherCause,
    findings: stop ? [incomplete(stop)] : [],
  }
}
