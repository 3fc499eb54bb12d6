import { lineRunner } from '../../read/console/line-runner.js'
import { OpenRun } from '../../read/console/open-run.js'
import { anyOf, type ConsoleReader } from '../../read/console/reader.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { lines, matchingLines, shows, type Output } from '../../text/output.js'
import { blocksIn, type BinaryRun } from '../languages/rust-harness.js'
import { PanicLog } from '../languages/rust-panic.js'

const STARTING = /^ {4}Starting \d+ tests? across \d+ binar(?:y|ies)/
const SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (?:(\d+)\/)?(\d+) tests? run: (.*)/
const STATUS =
  /^ {0,10}(?:TRY (\d+) )?([A-Z][A-Z+ -]{1,14}?)(?: \d+(?:\/\d+)?)? \[([ >\d.s]+)\] (?:\([ \d/─-]+\) )?(\S+) +(\S.*)/
/** Only `--no-capture` prints these. */
const STARTED = /^ +(?:TRY \d+ )?START /
const STREAM = /^(?: {2}(?:stdout|stderr|output) ─|(?:---|────) (?:TRY \d+ )?STD(?:OUT|ERR):)/
const PASSES = /^(?:PASS|LEAK|FLAKY|TMPASS|TIMEOUT-PASS)$/
const FAILS = /^(?:FAIL|XFAIL|TIMEOUT|TMT|ABORT|LEAK-FAIL|LKFAIL|FL\+LK|FAIL \+ LEAK|SIG[A-Z]*|SEGV|ABRT|KILL|TERM)$/
/** Tests that the default filter left out, or a rerun. Those that a name filter left out look just like ignored ones. */
const DESELECTED = /\b(\d+) (?:tests? )?(?:and \d+ binar(?:y|ies) )?(?:skipped )?(?:via |that already passed)/g

interface RustTest {
  name: string
  suite: string
  status: string
  isRetry: boolean
  seconds?: number
  log?: PanicLog
}

type NextestRun = OpenRun<{
  tests: Map<string, RustTest>
  current?: RustTest
  /** Captured output is indented in newer versions. */
  margin: string
}>

const results = lineRunner({
  format: 'nextest',
  exitCodes: { failure: [100], empty: [4] },
  signature: anyOf(STARTING, SUMMARY),
  opens: STARTING,
  own: (): NextestRun['own'] => ({ tests: new Map(), margin: '' }),
  rules: [
    { on: SUMMARY, when: ({ totals }) => !totals, starts: true, then: sumUp },
    { on: STATUS, then: addStatus },
    { on: STREAM, then: ({ own }, [text]) => (own.margin = text.startsWith(' ') ? '    ' : '') },
    {
      on: /^ {4}(?!Starting \d)(.*)/,
      when: ({ own }) => !!own.current && !!own.margin,
      then: (run, [, text = '']) => log(run, text),
    },
  ],
  otherwise(run, text) {
    if (!run.own.margin && !run.totals) log(run, text)
    else if (text) run.own.current = undefined
  },
  close: ({ own }) => ({ cases: [...own.tests.values()].flatMap(caseOf) }),
})

function log({ own: { current } }: NextestRun, text: string): void {
  if (current && !PASSES.test(current.status)) (current.log ??= new PanicLog()).add(text)
}

function addStatus(
  { own, totals }: NextestRun,
  [, attempt = '1', status = '', time = '', suite = '', name = '']: string[],
): void {
  if (!PASSES.test(status) && !FAILS.test(status) && status !== 'START' && status !== 'SKIP') return
  // After the summary, failures are listed again, with their output if that was put off until then.
  const known = own.tests.get(`${suite} ${name}`)
  const goesOn = known && (totals !== undefined || known.status === 'START')
  const isRetry = attempt !== '1' || status === 'FLAKY' || known?.isRetry === true
  const log = goesOn && !PASSES.test(status) ? known.log : undefined
  own.current = { name, suite, status, isRetry, seconds: secondsIn(parseFloat(time)), log }
  own.tests.set(`${suite} ${name}`, own.current)
  own.margin = ''
}

function sumUp(run: NextestRun, [line, ran, , counts = '']: RegExpExecArray): void {
  const count = countsBeforeLabels(counts)
  const deselected = [...run.opening.matchAll(DESELECTED)].reduce((sum, [, tests]) => sum + Number(tests), 0)
  const skipped = count('skipped') - deselected
  run.totals = { passed: count('passed'), failed: count('failed', 'exec failed', 'timed out'), skipped }
  run.own.current = undefined
  run.facts.deselected = deselected
  if (skipped > 0)
    run.facts.hints = ['nextest calls ignored, filtered and partitioned tests alike skipped, and gives no reasons.']
  if (ran) run.stop(line.replace(/^.*?\] /, ''))
}

function caseOf({ status, isRetry, log = new PanicLog(), ...facts }: RustTest): ReadCase | [] {
  if (status === 'START') return []
  if (status === 'SKIP') return { outcome: 'skipped', ...facts }
  if (PASSES.test(status)) return { outcome: 'passed', ...facts, ...(isRetry && { flaky: true }) }
  if (/^(?:TIMEOUT|TMT)$/.test(status)) return { outcome: 'failed', ...facts, message: 'The test timed out' }
  if (/KILL$/.test(status)) return { outcome: 'failed', ...facts, message: 'test aborted with signal 9: SIGKILL' }
  return {
    ...facts,
    ...log.caseFor(facts.name, facts.suite, status === 'FAIL' ? undefined : `The test ended with ${status}`),
  }
}

export const nextestRuns = results.read

/** Tells the blocks that tests print straight to stdout under `--no-capture`. */
export function uncapturedIn(output: Output): (block: BinaryRun) => boolean {
  const started = new Set(Array.from(matchingLines(output, STARTED), text => text.split(' ').at(-1)))
  return ({ planned, tests, waiting }) => {
    const [name = waiting] = tests.keys()
    return planned === 1 && (name ? started.has(name) : started.size > 0)
  }
}

export const nextest: ConsoleReader = {
  signature: results.signature,
  read(output) {
    const runs = nextestRuns(output)
    const echoes = shows(output, STARTED) ? blocksIn(lines(output)).filter(uncapturedIn(output)) : []
    for (const { span } of echoes) runs[0]?.spans.push(span)
    return runs
  },
}
