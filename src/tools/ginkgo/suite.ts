import { incomplete, type Finding } from '../../model/observation.js'
import { countsBeforeLabels, fitToTotals, type Totals } from '../../read/console/totals.js'
import { failedWhole, type ReadCase } from '../../read/reading.js'
import { SPEC_HEADING, SpecBlock } from './spec-block.js'

/** Any script may print this, so it only names the suite that follows. */
export const SUITE_TITLE = /^Running Suite: (.+?)(?: - (?:\/|[A-Z]:).*)?$/
/** The second form is that of `--succinct`, which is the default for several suites. */
export const SUITE_START = /^Will run \d+ (?:of \d+ )?specs$|^\[\d+\] (.+?) (?:- )?\d+\/(\d+) specs(?: |$)/
export const SUITE_END = /^Ran \d+ of \d+ Specs /
/** After several reasons for a failure, the counts take a line of their own. */
const VERDICT = /^(SUCCESS|FAIL)!(?= -)(?: - (.*?))?(?: -- .*)?$/
const COUNTS = /(?:^|^(?:SUCCESS|FAIL)! .*-- )(\d+ Passed \| \d+ Failed \|.*|A BeforeSuite node failed.*)/
const SUCCINCT_SUCCESS = / SUCCESS! [\d.]+[nµm]?[sm]/
const DIVIDER = /^-{30}$|^Summarizing \d+ Failures?:$/
const FOCUSED = /(?:^| )PASS \| FOCUSED$/
const PASS_MARKS = /[•↺]|(?<=(?:^|specs )[+SP]{0,200})\+/g

/** One suite, which is a single test to Go. It is fed a line at a time, since `go test -json` wraps each in an event. */
export class GinkgoSuite {
  private readonly name: string
  /** Known only under `--succinct`, where a suite that passes prints no totals. */
  private readonly specs: number
  private readonly blocks: SpecBlock[] = []
  private block?: SpecBlock
  private passMarks = 0
  private totals?: Totals
  private stoppedBy?: string
  hasFailed = false
  isFocused = false

  constructor([, name, specs]: string[], title: string) {
    this.name = name ?? title
    this.specs = Number(specs ?? 0)
  }

  get isFinished(): boolean {
    return this.totals !== undefined
  }

  add(text: string): void {
    this.isFocused ||= FOCUSED.test(text)
    if (this.totals) return
    const [, state, oldState] = SPEC_HEADING.exec(text) ?? []
    const [, verdict, stoppedBy] = VERDICT.exec(text) ?? []
    const counts = COUNTS.exec(text)?.[1]
    if (verdict) [this.hasFailed, this.stoppedBy] = [verdict === 'FAIL', stoppedBy]
    if (this.specs && !this.block) this.passMarks += text.match(PASS_MARKS)?.length ?? 0
    if (counts) {
      const count = countsBeforeLabels(counts)
      this.totals = { passed: count('Passed'), failed: count('Failed'), skipped: count('Pending', 'Skipped') }
    } else if (this.specs && SUCCINCT_SUCCESS.test(text)) {
      const passed = Math.min(this.passMarks, this.specs)
      this.totals = { passed, skipped: this.specs - passed }
    } else if (state ?? oldState) {
      this.blocks.push((this.block = new SpecBlock(state ?? oldState ?? '')))
    } else if (DIVIDER.test(text) || SUITE_END.test(text)) {
      this.block = undefined
    } else {
      this.block?.add(text)
    }
  }

  get cases(): ReadCase[] {
    const named = this.blocks.map(block => block.caseIn(this.name))
    if (!this.totals) return named
    const hooks = named.filter(({ whole }) => whole)
    const specs = named.filter(({ whole }) => !whole)
    // Version 1 counts every spec as failed after a `BeforeSuite` that failed.
    const isBlocked = hooks.some(({ name }) => name.includes('BeforeSuite'))
    const cases = fitToTotals(specs, isBlocked ? {} : this.totals, this.name).concat(hooks)
    if (!this.hasFailed || this.findings.length || cases.some(({ outcome }) => outcome === 'failed')) return cases
    // As under `--fail-on-pending`.
    return [...cases, failedWhole(this.name, { suite: this.name, message: this.stoppedBy ?? '' })]
  }

  get findings(): Finding[] {
    const subject = this.name
    if (this.isFocused) return [{ reason: 'focused', evidence: `Ginkgo found a programmatic focus in ${subject}` }]
    if (!this.totals) return [incomplete(`${subject} started and printed no summary`, subject)]
    if (this.stoppedBy && /Interrupt|Timeout|Abort/i.test(this.stoppedBy))
      return [incomplete(`${subject}: ${this.stoppedBy}`, subject)]
    return []
  }
}
