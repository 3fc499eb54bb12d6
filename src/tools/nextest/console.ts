import { lines, matchingLines, shows, type Line, type Output } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fitToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { blocksIn, type Block } from '../cargo/libtest.js'
import { PanicLog } from '../cargo/panic-log.js'

const STARTING = /^ {4}Starting \d+ tests? across \d+ binar(?:y|ies)/
const SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (?:(\d+)\/)?(\d+) tests? run: (.*)/
const STATUS =
  /^ {0,10}(?:TRY (\d+) )?([A-Z][A-Z+ -]{1,14}?)(?: \d+(?:\/\d+)?)? \[[ >\d.s]+\] (?:\([ \d/─-]+\) )?(\S+) +(\S.*)/
/** Only `--no-capture` prints these. */
const STARTED = /^ +(?:TRY \d+ )?START /
const STREAM = /^(?: {2}(?:stdout|stderr|output) ─|(?:---|────) (?:TRY \d+ )?STD(?:OUT|ERR):)/
const PASSES = /^(?:PASS|LEAK|FLAKY|TMPASS|TIMEOUT-PASS)$/
const FAILS = /^(?:FAIL|XFAIL|TIMEOUT|TMT|ABORT|LEAK-FAIL|LKFAIL|FL\+LK|FAIL \+ LEAK|SIG[A-Z]*|SEGV|ABRT|KILL|TERM)$/
/** Tests that the default filter left out, or a rerun. Those that a name filter left out look just like ignored ones. */
const DESELECTED = /\b(\d+) (?:tests? )?(?:and \d+ binar(?:y|ies) )?(?:skipped )?(?:via |that already passed)/g

interface Test {
  name: string
  suite: string
  status: string
  isRetry: boolean
  log?: PanicLog
}

class Run {
  private readonly tests = new Map<string, Test>()
  private readonly span: Span
  private readonly deselected: number
  private summary?: string[]
  private current?: Test
  /** Captured output is indented in newer versions. */
  private margin = ''

  constructor(line: Line) {
    this.span = spanOf(line)
    this.deselected = [...line.text.matchAll(DESELECTED)].reduce((sum, [, tests]) => sum + Number(tests), 0)
  }

  add({ text, number }: Line): void {
    const [, attempt = '1', status = '', suite = '', name] = STATUS.exec(text) ?? []
    const summary = SUMMARY.exec(text)
    if (summary && !this.summary) {
      this.summary = summary
      this.current = undefined
    } else if (name) {
      // After the summary, failures are listed again, with their output if that was put off until then.
      const known = this.tests.get(`${suite} ${name}`)
      const keepsLog = known && (this.summary ?? known.status === 'START')
      if (!PASSES.test(status) && !FAILS.test(status) && status !== 'START' && status !== 'SKIP') return
      const isRetry = attempt !== '1' || status === 'FLAKY' || (keepsLog !== undefined && known?.isRetry === true)
      this.current = { name, suite, status, isRetry, log: keepsLog && !PASSES.test(status) ? known.log : undefined }
      this.tests.set(`${suite} ${name}`, this.current)
      this.margin = ''
    } else if (STREAM.test(text)) {
      this.margin = text.startsWith(' ') ? '    ' : ''
    } else if (this.current && text.startsWith(this.margin) && (this.margin || !this.summary)) {
      if (!PASSES.test(this.current.status)) (this.current.log ??= new PanicLog()).add(text.slice(this.margin.length))
    } else {
      if (text !== '') this.current = undefined
      return
    }
    this.span.last = number
  }

  get reading(): ConsoleRun {
    const named = [...this.tests.values()].flatMap(caseOf)
    const base = { format: 'nextest', spans: [this.span], exitCodes: { failure: [100], empty: [4] } }
    if (!this.summary) return { ...base, cases: named, finished: false }
    const [line = '', ran, , counts = ''] = this.summary
    const countOf = countsBeforeLabels(counts)
    const skipped = countOf('skipped') - this.deselected
    const failed = countOf('failed', 'exec failed', 'timed out')
    return {
      ...base,
      cases: fitToTotals(named, { passed: countOf('passed'), failed, skipped }),
      finished: true,
      deselected: this.deselected,
      findings: ran ? [{ reason: 'incomplete', evidence: line.replace(/^.*?\] /, '') }] : [],
      hints:
        skipped > 0
          ? ['nextest calls ignored, filtered and partitioned tests alike skipped, and gives no reasons.']
          : [],
    }
  }
}

function caseOf({ name, suite, status, isRetry, log = new PanicLog() }: Test): ReadCase[] {
  if (status === 'START') return []
  if (status === 'SKIP') return [{ outcome: 'skipped', name, suite }]
  if (PASSES.test(status)) return [{ outcome: 'passed', name, suite, ...(isRetry && { flaky: true }) }]
  if (/^(?:TIMEOUT|TMT)$/.test(status)) return [{ outcome: 'failed', name, suite, message: 'The test timed out' }]
  if (/KILL$/.test(status)) return [{ outcome: 'failed', name, suite, message: 'test aborted with signal 9: SIGKILL' }]
  return [log.caseFor(name, suite, status === 'FAIL' ? undefined : `The test ended with ${status}`)]
}

export function nextestRuns(output: Output): ConsoleRun[] {
  const runs: Run[] = []
  let run: Run | undefined
  for (const line of lines(output)) {
    if (line.number === 0) run = undefined
    if (STARTING.test(line.text) || (!run && SUMMARY.test(line.text))) runs.push((run = new Run(line)))
    run?.add(line)
  }
  return runs.map(({ reading }) => reading)
}

/** Tells the blocks that tests print straight to stdout under `--no-capture`. */
export function uncapturedIn(output: Output): (block: Block) => boolean {
  const started = new Set(Array.from(matchingLines(output, STARTED), text => text.split(' ').at(-1)))
  return ({ planned, tests, waiting }) => {
    const [name = waiting] = tests.keys()
    return planned === 1 && (name ? started.has(name) : started.size > 0)
  }
}

function read(output: Output): ConsoleRun[] {
  const runs = nextestRuns(output)
  const echoes = shows(output, STARTED) ? blocksIn(lines(output, ['stdout'])).filter(uncapturedIn(output)) : []
  for (const { span } of echoes) runs[0]?.spans.push(span)
  return runs
}

export const nextest: ConsoleReader = {
  signature: new RegExp(`${STARTING.source}|${SUMMARY.source}`),
  read,
}
