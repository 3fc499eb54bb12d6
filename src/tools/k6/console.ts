import { incomplete } from '../../model/observation.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { firstLine, failedWhole, errorFrom, type ReadCase } from '../../read/reading.js'
import { matchingLines } from '../../text/output.js'

interface K6Check {
  name: string
  held: boolean
  figures: string
}
interface Own {
  checks: K6Check[]
  thresholds: K6Check[]
  metric: string
  /** The line that says so, if no request succeeded. */
  allFailed?: string
  isComplete: boolean
}
type K6Run = OpenRun<Own>

/** Before version 1, a mark beside a metric was its threshold's result. */
const METRIC = /^ +(?:([✓✗]) )?([\w{].*?)\.{3,}: (.*)/
const HEADING = /^ {2}█ (THRESHOLDS|TOTAL RESULTS) ?$/
const ABORT = /^time="[^"]*" level=error msg="(test (?:run was )?aborted[^"]*)/
const EXCEPTION = /^time="[^"]*" level=error msg="((?:[^"\\]|\\.)*)".* source=stacktrace$/

export const k6 = lineRunner<Own>({
  format: 'k6',
  signature: /^ +(?:execution: local$|█ TOTAL RESULTS|data_received\.{3})/,
  opens: /^ +execution: local$/,
  weakOpening: true,
  exitCodes: { failure: [99] },
  own: () => ({ checks: [], thresholds: [], metric: '', isComplete: false }),
  rules: [
    { on: /^ +scenarios: \([\d.]+%\) \d+ scenario/ },
    { on: HEADING, in: '', when: ({ opening, own }) => !opening && own.checks.length > 0, endsOpenRun: true },
    { on: HEADING, in: END, endsOpenRun: true },
    { on: HEADING, starts: true, weak: true, then: (run, [, title = '']) => run.enter(title) },
    {
      on: /^ {4}([✓✗]) ('.*') (.*)/,
      in: 'THRESHOLDS',
      then: ({ own }, [, mark, limit = '', figures = '']) =>
        own.thresholds.push({ name: `${own.metric} ${limit}`, held: mark === '✓', figures }),
    },
    { on: /^ {4,}(\S.*)/, in: 'THRESHOLDS', weak: true, then: ({ own }, [, metric = '']) => (own.metric = metric) },
    { on: METRIC, alsoAtEnd: true, weak: true, then: readMetric },
    { on: /^ {4}([✓✗]) (.+)/, in: 'TOTAL RESULTS', then: addCheck },
    { on: /^ {5}(?: {2})*([✓✗]) (.+)/, in: '', starts: true, weak: true, then: addCheck },
    {
      on: /^ +↳ +(.+)/,
      weak: true,
      then: ({ own }, [, figures = '']) => Object.assign(own.checks.at(-1) ?? {}, { figures }),
    },
    { on: /^\S+ +✓ \[ 100% \]/, then: ({ own }) => (own.isComplete = true) },
    // Groups and scenarios repeat their parts of the totals.
    { on: /^ +(?:[█✓✗↳] |[A-Z]+$)|^running \(|^\S+ +[✓✗↓] \[/, in: END },
  ],
  close,
  // An exception ends its iteration before the checks that follow, and k6 still exits 0. Only its log tells of that, or of an abort.
  afterwards(runs, output) {
    function logged(pattern: RegExp): string | undefined {
      const [line = ''] = matchingLines(output, pattern)
      return pattern.exec(line)?.[1]
    }
    const trace = logged(EXCEPTION)?.replaceAll('\\n', '\n').replaceAll('\\t', '  ')
    const evidence = logged(ABORT)
    if (evidence) runs.at(-1)?.findings?.push(incomplete(evidence))
    if (trace && firstLine(trace)) runs.at(-1)?.cases.push(failedWhole('script', errorFrom(trace)))
    return runs
  },
})

function addCheck({ own }: K6Run, [, mark, name = '']: string[]): void {
  own.checks.push({ name, held: mark === '✓', figures: '' })
}

function readMetric(run: K6Run, [line, mark, name = '', figures = '']: RegExpExecArray): void {
  if (mark) run.own.thresholds.push({ name, held: mark === '✓', figures })
  if (name === 'http_req_failed' && figures.startsWith('100.00%')) run.own.allFailed = line.trim()
  if (name === 'data_received') run.finish()
}

/** A check keeps no error, so a request that could not connect is only in the log. */
const caseOf = ({ name, held, figures }: K6Check, suite: string): ReadCase =>
  held ? { outcome: 'passed', name, suite } : { outcome: 'failed', name, suite, message: figures, causeUnknown: true }

function close({ own: { checks, thresholds, allFailed, isComplete }, totals }: K6Run): Partial<ConsoleRun> {
  const onChecks = thresholds.filter(({ name }) => /^checks\b/.test(name))
  const isTolerated = onChecks.some(({ name }) => !name.includes('{')) && onChecks.every(({ held }) => held)
  const cases = checks.map((check): ReadCase => {
    const isShaky = !check.held && isTolerated && /✓ [1-9]/.test(check.figures)
    return isShaky ? { outcome: 'passed', name: check.name, suite: 'checks', flaky: true } : caseOf(check, 'checks')
  })
  const isOwnCase = (threshold: K6Check): boolean =>
    onChecks.includes(threshold)
      ? !threshold.held && checks.every(({ held }) => held)
      : !threshold.held || checks.length + onChecks.length === 0
  return {
    cases: cases.concat(thresholds.filter(isOwnCase).map(threshold => caseOf(threshold, 'thresholds'))),
    finished: !!totals || isComplete,
    // A request that fails at once meets any limit on its duration.
    ...(allFailed && !checks.length && { findings: [{ reason: 'dependency-down', evidence: allFailed }] }),
  }
}
