import type { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels, totalsOf, type Totals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { afterFailedTeardown, caseOf, EXIT_CODES, stopIn } from './results.js'

interface Own {
  /** The name of the test that has begun. What it logs to the console parts that from its result. */
  begun: string
  /** Only the line that follows its message shows whether it is a test's or a suite's. */
  result?: { name: string; status: string; lines: ErrorLines }
  cases: ReadCase[]
  totals?: Required<Totals>
}
type RobotRun = OpenRun<Own>

const RULE = /^(?:={30,}|-{30,})$/
const COUNTS = /^\d+ (?:tests?|tasks?)(?: total)?, \d+ passed, \d+ failed(?:, \d+ skipped)?\.?$/
const RESULT_WIDTH = '| PASS |'.length

/** Without its documentation, or what it logged. */
const nameIn = (text: string): string => text.split(/ :: | {2}/, 1)[0]?.trim() ?? ''

export const robot = lineRunner<Own>({
  format: 'Robot Framework',
  signature: /^(?:={30,}\n\S.* \n={30}|\d+ (?:tests?|tasks?)(?: total)?, \d+ passed, \d+ failed|Running suite ')/,
  exitCodes: EXIT_CODES,
  own: () => ({ begun: '', cases: [] }),
  rules: [
    { on: /^Running suite '.*' with \d+ t/, starts: true, then: run => run.enter('dotted') },
    { on: RULE, weak: true, then: endTest },
    {
      on: /^(?!\|)(.*)\| (PASS|FAIL|SKIP) \|$|^()\| (PASS|FAIL|SKIP) \|$/,
      in: '',
      when: ({ suite }) => suite !== '',
      then: noteResult,
    },
    { on: /^(FAIL|SKIP): (.+)/, in: 'dotted', when: (_, before) => RULE.test(before), then: noteDotted },
    { on: COUNTS, starts: true, weak: true, then: endSuite },
    { on: /^Output: {2}(.+)/, when: ({ own }) => !!own.totals, then: finish },
    {
      on: /^(?:XUnit|Log|Report|Debug): +(.+)/,
      in: END,
      then: ({ facts }, [, path = '']) => facts.reportPaths?.push(path),
    },
    // A suite's heading is as wide as the rule above it, and a test's leaves room for its result.
    {
      on: /^\S.*(?: |\.\.\.)$/,
      in: '',
      when: (_, before, text) => text.length === before.length && /^={30,}$/.test(before),
      starts: true,
      weak: true,
      then: beginSuite,
    },
    {
      on: /^\S.*/,
      in: '',
      when: ({ suite }, before, text) =>
        suite !== '' && RULE.test(before) && text[before.length - RESULT_WIDTH - 2] === ' ',
      then: beginTest,
    },
  ],
  close: ({ own: { cases }, findings }) => ({ cases, findings: findings.concat(stopIn(cases)) }),
})

function beginSuite(run: RobotRun, [text]: RegExpExecArray): void {
  if (run.own.begun) breakOff(run)
  run.suite = nameIn(text)
}

/** A test's name has no line break after it, so the next run's first rule goes on the same line. */
function beginTest(run: RobotRun, [text]: RegExpExecArray): void {
  if (/ ={78}$/.test(text)) breakOff(run)
  else run.own.begun = nameIn(text)
}

function breakOff(run: RobotRun): void {
  run.own.begun = ''
  if (run.findings.length === 0) run.stop('A run of Robot Framework broke off, and the next began')
}

function noteResult(run: RobotRun, [, text = '', status, , alone = '']: string[]): void {
  run.own.result = { name: run.own.begun || nameIn(text), status: status ?? alone, lines: run.collect() }
  run.own.begun = ''
}

function noteDotted(run: RobotRun, [, status = '', path = '']: string[]): void {
  const cut = path.lastIndexOf('.')
  run.suite = path.slice(0, Math.max(0, cut))
  run.own.result = { name: path.slice(cut + 1), status, lines: run.collect() }
}

function endTest(run: RobotRun): void {
  const { result, cases } = run.own
  if (result) cases.push(caseOf({ name: result.name, suite: run.suite }, result.status, result.lines.text))
  run.own.result = run.body = undefined
}

/** Each level of suites has its counts, and the last are those of the whole run. */
function endSuite(run: RobotRun, [line]: RegExpExecArray): void {
  const { own } = run
  const [, trace] = /(?:^|\n)(?:Also s|S)uite teardown failed:\n([^]*)/.exec(own.result?.lines.text ?? '') ?? []
  const isInside = ({ suite }: ReadCase): boolean => `${suite}.`.startsWith(`${own.result?.name ?? ''}.`)
  if (trace) own.cases = own.cases.map(found => (isInside(found) ? afterFailedTeardown(found, trace) : found))
  own.result = run.body = undefined
  const count = countsBeforeLabels(line)
  own.totals = { passed: count('passed'), failed: count('failed'), skipped: count('skipped') }
}

function finish(run: RobotRun, [, path = '']: string[]): void {
  const { cases, totals: { passed = 0, failed = 0, skipped = 0 } = {} } = run.own
  const seen = totalsOf(cases)
  const notStarted = stopIn(cases).length > 0 ? seen.skipped - skipped : 0
  run.facts.reportPaths = [path]
  run.facts.exitCodes = { ...EXIT_CODES, failure: [Math.min(failed, 250)] }
  if (cases.length > passed + failed + skipped) breakOff(run)
  run.finish({ passed, failed: Math.max(failed - notStarted, seen.failed), skipped: skipped + notStarted })
}
