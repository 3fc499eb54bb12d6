import { incomplete } from '../../model/observation.js'
import type { ErrorLines } from '../../read/console/error-lines.js'
import { onEachPipe, type ConsoleReader, type ConsoleRun, type Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsAfterLabels } from '../../read/console/totals.js'
import { lacksReason } from '../../read/reading.js'
import { matchingLines, type Line } from '../../text/output.js'
import { WaitingResults } from './results.js'

const START = /^A total of \d+ test files matched the specified pattern/
const RESULT = /^ {2}(Passed|Failed|Skipped) (.+?)(?: \[[<\d][\d\w <]*\])?$/
/** Captured output is indented by one space. */
const ONE_LINE_SUMMARY = /^(?: {2})?(?:Passed|Failed|Skipped)! +- Failed: +\d+, Passed: |^Test summary: total: \d+, /
const NO_TESTS = /^No test (?:is available in|matches the given testcase filter) /
const ABORT = /^The active test run was aborted|^Test Run (?:Aborted|Canceled)|^Testhost process for source/
/** Ends an error: what the test logged, and what the platform or an adapter says. */
const ASIDE =
  /^(?: {2}(?:Standard (?:Output|Error)|Debug Traces|Additional Information) Messages:|\[xUnit\.net |Test run for |Results File: |Test Run |Attachments:)/

class VstestScan {
  readonly runs: ConsoleRun[] = []
  readonly results = new WaitingResults()
  span?: Span
  starts = 0
  detail?: ErrorLines
  reportPaths: string[] = []
  /** The summary's lines so far, where a higher verbosity spreads it over several. */
  counts?: string
}

/** `dotnet test` on VSTest, which is the same for xUnit.net, NUnit and MSTest. */
export const vstest: ConsoleReader = {
  signature: new RegExp(`${START.source}|${ONE_LINE_SUMMARY.source}`),
  read(output) {
    const runs = onEachPipe(runsOf)(output)
    // After a crash the summary still says "Passed!", for the tests that came before it.
    const [evidence] = matchingLines(output, ABORT)
    const run = runs.at(-1)
    if (run && evidence) run.findings = [incomplete(evidence)]
    return runs
  },
}

function runsOf(lines: Iterable<Line>): ConsoleRun[] {
  const scan = new VstestScan()
  for (const line of lines) follow(scan, line)
  const { runs, results, span, starts } = scan
  const unfinished = { format: 'dotnet test', cases: results.take(), finished: false, spans: span ? [span] : [] }
  return starts > runs.length ? [...runs, unfinished] : runs
}

function follow(scan: VstestScan, line: Line): void {
  const { text } = line
  const [, outcome, title = ''] = RESULT.exec(text) ?? []
  if (START.test(text)) {
    scan.starts++
    scan.span = { ...(scan.span ?? spanOf(line)), last: line.number }
  } else if (ONE_LINE_SUMMARY.test(text) || (NO_TESTS.test(text) && scan.starts > scan.runs.length)) {
    close(scan, NO_TESTS.test(text) ? '' : text, line)
  } else if (/^Total tests: (?:\d+|Unknown)$/.test(text)) {
    scan.counts = ''
  } else if (scan.counts !== undefined) {
    if (text.startsWith(' Total time: ')) close(scan, scan.counts, line)
    else scan.counts += `${text},`
  } else if (outcome && (outcome === 'Skipped' || text.endsWith(']') || !title.includes(' '))) {
    scan.detail = scan.results.add(outcome.toLowerCase() as 'passed' | 'failed' | 'skipped', title)
    scan.span = { ...(scan.span ?? spanOf(line)), last: line.number }
  } else if (ASIDE.test(text)) {
    scan.detail = undefined
    const path = /^Results File: (.+)/.exec(text)?.[1]
    // A run without tests names its report after it has closed.
    if (path) (scan.span ? scan.reportPaths : scan.runs.at(-1)?.reportPaths)?.push(path)
  } else if (text !== '  Error Message:' && text !== '  Stack Trace:') {
    scan.detail?.add(text.replace(/^ {3}(?!\s*at )/, ''))
  }
}

function close(scan: VstestScan, summary: string, line: Line): void {
  const count = countsAfterLabels(summary)
  const totals = { passed: count('Passed', 'succeeded'), failed: count('Failed'), skipped: count('Skipped') }
  const cases = scan.results.take(totals, / - (\S+\.(?:dll|exe))/.exec(summary)?.[1])
  const hidesReasons = scan.reportPaths.length === 0 && cases.some(lacksReason)
  scan.runs.push({
    format: 'dotnet test',
    cases,
    finished: true,
    spans: [{ ...(scan.span ?? spanOf(line)), last: line.number }],
    reportPaths: scan.reportPaths,
    hints: hidesReasons ? ['`dotnet test` hides why tests were skipped. `--logger trx` keeps the reasons.'] : [],
  })
  scan.reportPaths = []
  scan.detail = scan.counts = undefined
  scan.span = scan.starts > scan.runs.length ? spanOf({ ...line, number: line.number + 1 }) : undefined
}
