import { incomplete } from '../../model/observation.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import type { ConsoleRun, Span } from '../../read/console/reader.js'
import { countsBeforeLabels, fitToTotals } from '../../read/console/totals.js'
import { endedBy, type ReadCase } from '../../read/reading.js'
import type { Line } from '../../text/output.js'

const TITLE = String.raw`((?:\[[^\]]*\] › )?\S+:\d+:\d+ › .*?)`
const LISTED = new RegExp(
  String.raw`^ {2}(✓|ok|✘|x|-) +(?:\d+ )?${TITLE}(?: \(retry #\d+\))?(?: \([\d.]+(?:ms|[smh])\))?$`,
)
const DETAILED = new RegExp(String.raw`^ {2}\d+\) ${TITLE} ?(?<!─)─*$`)
const SUMMED = new RegExp(String.raw`^ {4}${TITLE} ?(?<!─)─*$`)
const COUNT =
  /^ {2}\d+ (failed|interrupted|flaky|skipped|did not run|passed|errors? (?:was|were) not a part of any test)(?: \(.*\)|, see .*)?$/
const SKIP_HINT =
  "Playwright's console does not say why a test was skipped. Add the `junit` reporter and set `reports`, so that a skip for a missing key shows as blind."

function factsOf(title: string): { name: string; suite: string; file?: string; line: number } {
  const [, project = '', file, line, name = title] = /^(\[.*?\] › )?(\S+):(\d+):\d+ › (.*)/.exec(title) ?? []
  return { name, suite: project + (file ?? ''), file, line: Number(line) }
}

/** One run, from its `Running 6 tests` line. A cross also marks a retry and an expected failure, so the summary decides. */
export class PlaywrightRun {
  private readonly marks = new Map<string, string>()
  private readonly errors = new Map<string, ErrorLines>()
  private error?: ErrorLines
  private counts: string[] = []
  /** The label under which the summary lists each test that did not simply pass. */
  private labels = new Map<string, string>()
  private label?: string

  constructor(
    private readonly span: Span,
    private readonly planned: number,
  ) {}

  /** Says whether the run goes on. */
  take({ text, number }: Line): boolean {
    let match
    if ((match = COUNT.exec(text))) {
      if (!this.label) [this.counts, this.labels] = [[], new Map<string, string>()]
      this.label = match[1]
      this.counts.push(text.trim())
      this.error = undefined
    } else if (this.label && (match = SUMMED.exec(text))) {
      this.labels.set(match[1] ?? '', this.label)
    } else if (this.label && this.isSummedUp) {
      // A test that the global timeout cut off is listed after the summary.
      if (!LISTED.test(text)) return false
    } else {
      this.label = undefined
      if (!this.takeResult(text)) return true
    }
    this.span.last = number
    return true
  }

  private takeResult(text: string): boolean {
    let match
    if ((match = LISTED.exec(text))) {
      this.marks.set(match[2] ?? '', match[1] ?? '')
    } else if ((match = DETAILED.exec(text))) {
      this.openError(match[1] ?? '')
    } else if (/^(?: {0,3}\S| {4}(?:attachment #|Error Context: |Retry #))/.test(text)) {
      this.error = undefined
    } else {
      this.error?.add(text)
    }
    return Boolean(match)
  }

  /** A count that a test printed does not add up to the plan. */
  private get isSummedUp(): boolean {
    const countOf = countsBeforeLabels(this.counts.join('\n'))
    const listsItsFailures = this.labels.size >= countOf('failed')
    return (
      listsItsFailures && countOf('failed', 'interrupted', 'flaky', 'skipped', 'did not run', 'passed') >= this.planned
    )
  }

  get hasSummary(): boolean {
    return this.label !== undefined
  }

  get run(): ConsoleRun {
    const finished = this.hasSummary
    const countOf = countsBeforeLabels(finished ? this.counts.join('\n') : '')
    const named = [...new Set([...this.labels.keys(), ...this.marks.keys()])].flatMap(title =>
      this.caseOf(title, finished),
    )
    const totals = { passed: countOf('passed', 'flaky'), failed: countOf('failed'), skipped: countOf('skipped') }
    const ran = totals.passed + totals.failed + totals.skipped
    const shortfall = `Playwright ran ${ran} of ${this.planned} tests: ${this.counts.join(', ')}`
    return {
      format: 'Playwright',
      // Its reports list a test that did not run as skipped.
      cases: finished ? fitToTotals(named, { ...totals, skipped: countOf('skipped', 'did not run') }) : named,
      finished,
      spans: [this.span],
      hasOpening: true,
      otherCause: this.counts.find(text => text.includes('not a part')),
      findings: finished && ran < this.planned ? [incomplete(shortfall)] : [],
      hints: totals.skipped > 0 ? [SKIP_HINT] : [],
    }
  }

  private caseOf(title: string, finished: boolean): ReadCase[] {
    const facts = factsOf(title)
    const [label, mark] = [this.labels.get(title), this.marks.get(title)]
    const error = this.errors.get(title)?.error
    if (label === 'failed') return [error ? { ...facts, outcome: 'failed', ...error } : endedBy(facts, undefined)]
    if (label === 'flaky') return [{ ...facts, outcome: 'passed', flaky: true }]
    if (label ?? (!finished && (mark === '✘' || mark === 'x'))) return []
    return [{ ...facts, outcome: mark === '-' ? 'skipped' : 'passed' }]
  }

  /** A heading goes on to name the steps in which the error happened, so the test's title may end at any `›`. */
  private openError(heading: string): void {
    this.errors.set(heading, (this.error = new ErrorLines()))
    for (let end = heading.lastIndexOf(' › '); end > 0; end = heading.lastIndexOf(' › ', end - 1)) {
      if (this.errors.has(heading.slice(0, end))) return
      this.errors.set(heading.slice(0, end), this.error)
    }
  }
}
