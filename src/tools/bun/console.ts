import { onEachPipe } from '../../read/console/each-pipe.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import { matchingLines, type Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fitToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'

const format = 'bun test'
const BANNER = /^bun test v\d/
const FILE = /^(?:::group::)?(\S+\.[cm]?[jt]sx?):$/
const RESULT = /^(?:(\(pass\)|✓)|(\(fail\)|✗)|\(skip\)|\(todo\)|»|✎) (.*?)( \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/
const NO_TESTS =
  /^(?:The following filters did not match|No tests found!|error: (?:regex .* matched 0 tests|0 test files matching))/

export const bun: ConsoleReader = {
  signature: /^(?:bun test v\d|Ran \d+ tests? across \d+ file)/,
  read: output => {
    const runs = onEachPipe(runsOf)(output)
    // Only the banner goes to stdout. One with no summary to match is a run that died.
    const died = [...matchingLines(output, BANNER)].length - runs.filter(({ finished }) => finished).length
    if (died <= 0) return runs.filter(({ finished }) => finished)
    return runs.some(({ finished }) => !finished) ? runs : [...runs, { format, cases: [], finished: false, spans: [] }]
  },
}

function runsOf(lines: Iterable<Line>): ConsoleRun[] {
  const runs: ConsoleRun[] = []
  let printed: BunRun | undefined
  for (const line of lines) {
    const { text } = line
    if (FILE.test(text) || /^ *\d+ pass$/.test(text)) printed ??= new BunRun(spanOf(line))
    if (NO_TESTS.test(text)) {
      runs.push({ format, cases: [], finished: true, spans: [spanOf(line)], exitCodes: { empty: [1] } })
      printed = undefined
    } else if (printed && /^Ran \d+ tests? across \d+ file/.test(text)) {
      printed.span.last = line.number
      runs.push(printed.run(true))
      printed = undefined
    } else if (/^Bailed out after \d+ failure/.test(text)) {
      runs.at(-1)?.findings?.push({ reason: 'incomplete', evidence: text })
    } else {
      printed?.take(line)
    }
  }
  if (printed?.cases.length) runs.push(printed.run(false))
  return runs
}

/** Bun prints an error first, and then the line of the test that it ended. */
class BunRun {
  readonly cases: ReadCase[] = []
  private counts = ''
  private file = ''
  private error?: ErrorLines
  private betweenTests = false
  private inRecap = false
  private otherCause?: string

  constructor(readonly span: Span) {}

  take({ text, number }: Line): void {
    const last = this.cases.at(-1)
    let match
    if ((match = FILE.exec(text))) {
      this.file = match[1] ?? ''
      this.error = undefined
    } else if ((match = RESULT.exec(text))) {
      if (!this.inRecap) this.cases.push(this.caseOf(match))
      this.error = undefined
      this.span.last = number
    } else if (/^ *\d+ (?:pass|fail|skip|todo|filtered out)$/.test(text)) {
      this.counts = /\d pass$/.test(text) ? text : `${this.counts},${text}`
    } else if (/^\d+ tests? (?:failed|skipped|todo):$/.test(text)) {
      this.inRecap = true
    } else if (last?.outcome === 'failed' && !this.inRecap && /^ {2}\^ (?:this test|a \w+.* hook)/.test(text)) {
      Object.assign(last, { message: text.slice(4), trace: undefined, causeUnknown: false })
    } else if (text === '# Unhandled error between tests') {
      this.betweenTests = true
      this.error = undefined
    } else if (this.betweenTests && this.error && text.startsWith('-----')) {
      this.betweenTests = false
      const { file, error } = this
      if (last?.file === file) this.otherCause ??= error.error.message
      else
        this.cases.push({
          name: file,
          suite: file,
          file,
          whole: true,
          outcome: 'blind',
          reason: 'not-built',
          ...error.error,
        })
    } else if (!text.startsWith('::')) {
      if (/^(?:error|\w*Error|\w*Exception): /.test(text)) this.error = new ErrorLines()
      this.error?.add(text)
    }
  }

  private caseOf([, passed, failed, name = '', retried]: RegExpExecArray): ReadCase {
    const facts = { name, suite: this.file, file: this.file }
    if (passed) return { ...facts, outcome: 'passed', ...(retried && { flaky: true }) }
    if (!failed) return { ...facts, outcome: 'skipped' }
    // A failed hook is reported as a test without a name.
    const whole = name.endsWith('(unnamed)')
    return {
      ...facts,
      ...(whole && { whole }),
      outcome: 'failed',
      ...(this.error?.error ?? { message: '', causeUnknown: true }),
    }
  }

  run(finished: boolean): ConsoleRun {
    const countOf = countsBeforeLabels(this.counts)
    const totals = { passed: countOf('pass'), failed: countOf('fail'), skipped: countOf('skip', 'todo') }
    // `--bail` ends the run without its counts.
    const cases = finished && this.counts ? fitToTotals(this.cases, totals) : this.cases
    return {
      format,
      cases,
      finished,
      spans: [this.span],
      deselected: countOf('filtered out'),
      otherCause: this.otherCause,
      findings: [],
    }
  }
}
