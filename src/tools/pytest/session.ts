import type { Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, type CountOf } from '../../read/console/totals.js'
import { unnamed, type ReadCase } from '../../read/reading.js'
import type { Line } from '../../text/output.js'
import { PytestFailures } from './failures.js'
import { factsOf, PytestProgress, isSkipInDisguise } from './progress.js'

const SECTION =
  /^=+ (FAILURES|ERRORS|X?PASSES|XFAILURES|warnings summary|short test summary info|tests coverage|slowest .*|rerun test summary info).* =+$/
const NO_ASYNC_PLUGIN = 'async def function and no async plugin installed'
export const STOP = /^!+ (.+) !+$/
/** pytest-sugar and pytest-pretty end with this heading, and then a count on each line. */
const RESULTS = /^Results \([\d.]+s(?: \([\w:, ]+\))?\):$/
const RESULT = /^ {2,}(?:(\d+ [a-z]+)$|- \S|no tests ran$)/
/** pytest-sugar prints each traceback as it happens, between its bars of progress. */
const SUGAR_TITLE = /^―+ (.+) ―+$/
const SUGAR_PROGRESS = / (\d+)% [█▉▊▋▌▍▎▏][█▉▊▋▌▍▎▏ ]{0,12}$/

/** All that one pytest session has printed so far. */
export class PytestSession {
  readonly span: Span
  readonly progress = new PytestProgress()
  readonly failures = new PytestFailures()
  /** From the short summary, under `-rs`, `-rp` and `-rx`. */
  readonly skips: ReadCase[][] = []
  readonly passes: ReadCase[] = []
  readonly notRun: ReadCase[] = []
  readonly reportPaths: string[] = []
  asyncSkips: ReadCase[] = []
  selected?: number
  summary?: CountOf
  stop?: string
  otherCause?: string
  /** A test that passed by returning False. Newer versions of the warning give only the type. */
  returnedFalse?: string
  /** Under `--last-failed`. */
  isRerun = false
  /** Empty while the tests run. */
  section = ''
  private showedFailure = false
  private isChoosy = false
  private results = ''
  /** The tests that are named above the next warning. */
  private warned: ReadCase[][] = []

  constructor(
    first: Line,
    /** `-q` prints no banner, and no rules around the summary. */
    readonly hasBanner: boolean,
  ) {
    this.span = spanOf(first)
  }

  take({ text, number }: Line): void {
    if (this.understands(text)) this.span.last = number
  }

  endsBefore(text: string): boolean {
    return this.section === 'results' && !RESULT.test(text)
  }

  /** Whether the summary agrees with what came before it. One that a test printed seldom does. */
  get isSettled(): boolean {
    if (!this.summary) return false
    const showedFailure = this.showedFailure || this.progress.cases.some(({ outcome }) => outcome === 'failed')
    if (showedFailure !== this.summary('failed', 'error', 'errors') > 0) return false
    return (
      this.stop !== undefined ||
      this.ran >= (this.progress.percent === 100 ? this.progress.cases.length : (this.selected ?? 0))
    )
  }

  get isOnlyASummary(): boolean {
    return !this.hasBanner && !this.section && this.progress.percent === undefined
  }

  /** As against a filter or a plugin that chose none. */
  get foundNoTests(): boolean {
    return this.summary?.('deselected') === 0 && this.ran === 0 && !this.selected && !this.isChoosy
  }

  get ran(): number {
    return (
      this.summary?.('passed', 'failed', 'skipped', 'xfailed', 'xpassed', 'error', 'errors') ??
      this.progress.cases.length
    )
  }

  private understandsPlugin(text: string): boolean {
    let match
    if (this.section === 'results' || RESULTS.test(text)) {
      this.section = 'results'
      this.summary = countsBeforeLabels((this.results += `, ${RESULT.exec(text)?.[1] ?? ''}`))
    } else if (this.section) {
      return false
    } else if ((match = SUGAR_TITLE.exec(text))) {
      const isCollecting = text.includes(' ERROR collecting ')
      this.failures.begin(isCollecting ? 'ERRORS' : 'FAILURES', match[1] ?? '')
      // Its results leave out the files that did not load.
      if (isCollecting) this.results = `${countsBeforeLabels(this.results)('errors') + 1} errors`
    } else if ((match = SUGAR_PROGRESS.exec(text))) {
      this.failures.end()
      this.progress.percent = Number(match[1])
    } else if (/^collect(?:ed|ing) /.test(text)) {
      this.failures.end()
      return false
    } else {
      return !SECTION.test(text) && !STOP.test(text) && this.failures.add(text)
    }
    return true
  }

  private understands(text: string): boolean {
    if (this.understandsPlugin(text)) return true
    let match
    if ((match = SECTION.exec(text))) {
      this.section = match[1] ?? ''
      this.showedFailure ||= this.section === 'FAILURES' || this.section === 'ERRORS'
      if (this.section.startsWith('short')) this.failures.restartList()
      return true
    }
    if (this.section === 'FAILURES' || this.section === 'ERRORS') this.failures.takeTraceback(this.section, text)
    if ((match = STOP.exec(text))) {
      if (/^(?:Interrupted|stopping after|KeyboardInterrupt|_pytest\.|xdist)/.test(match[1] ?? '')) this.stop = match[1]
    } else if (text.startsWith('INTERNALERROR> ')) {
      this.stop = text
    } else if ((match = /^-+ generated xml file: (.+) -+$/.exec(text))) {
      this.reportPaths.push(match[1] ?? '')
    } else if (/^(?:FAIL Required test coverage|ERROR: Coverage failure)/.test(text)) {
      // pytest-cov prints this also where the rounded total meets the floor, and the run passes.
      const [, floor, total] = /of ([\d.]+)% not reached. Total coverage: ([\d.]+)/.exec(text) ?? []
      if (!(Math.round(Number(total)) >= Number(floor))) this.otherCause = text
    } else if (/^(?:run-last-failure|testmon|stepwise): /.test(text)) {
      this.isChoosy = true
      this.isRerun = text.startsWith('run-last-failure: rerun previous') && !text.endsWith(' first')
    } else if (this.section.startsWith('short')) {
      return this.understandsListed(text)
    } else if (this.section) {
      if (this.section === 'warnings summary') this.takeWarning(text)
      return false
    } else if (
      this.selected === undefined &&
      (match = /(?:^(?:collecting \.\.\. )?collected |^\d+ workers? \[)(\d+) items?(.*)/.exec(text))
    ) {
      this.selected = Number(match[1]) - countsBeforeLabels(match[2] ?? '')('deselected')
    } else {
      return this.progress.take(text)
    }
    return true
  }

  /** Before version 8.4, an async test with no plugin is skipped, and without `-rs` only a warning says why. */
  private takeWarning(text: string): void {
    const [, id, times = 1] = /^(\S+\.py(?:::.*)?)(?:(?<=\.py): (\d+) warnings?)?$/.exec(text) ?? []
    if (id) this.warned.push(unnamed(Number(times), { ...factsOf(id), outcome: 'skipped', message: NO_ASYNC_PLUGIN }))
    else if (text.includes(' PytestUnhandledCoroutineWarning: '))
      this.asyncSkips = this.asyncSkips.concat(this.warned.flat())
    if (!id) this.warned = []
    this.returnedFalse ??= /NotNoneWarning: Expected None, but (.+) returned False, /.exec(text)?.[1]
  }

  private understandsListed(text: string): boolean {
    let match
    if ((match = /^SKIPPED \[(\d+)\] (.+?)(?::(\d+))?: (.*)/.exec(text))) {
      const [, times, file = '', line, message] = match
      this.skips.push(
        unnamed(Number(times), { ...factsOf(file), ...(line && { line: Number(line) }), outcome: 'skipped', message }),
      )
    } else if ((match = /^SKIPPED (\S+::.*?) - (?:Skipped: )?(.*)/.exec(text))) {
      this.skips.push([{ ...factsOf(match[1] ?? ''), outcome: 'skipped', message: match[2] }])
    } else if ((match = /^XFAIL (\S+::.*?) - (.*)/.exec(text)) && isSkipInDisguise(match[2] ?? '')) {
      this.notRun.push({ ...factsOf(match[1] ?? ''), outcome: 'skipped', message: match[2] })
    } else if ((match = /^PASSED (\S+::.*)/.exec(text))) {
      this.passes.push({ ...factsOf(match[1] ?? ''), outcome: 'passed' })
    } else if (/^(?:FAILED|ERROR|SUBFAIL)/.test(text)) {
      this.showedFailure = true
      this.failures.takeListed(text)
    }
    return /^[A-Z]{5,}\b/.test(text)
  }
}
