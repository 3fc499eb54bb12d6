import { LIMITS } from '../../../model/limits.js'
import type { Counters } from '../../../model/observation.js'
import type { Output, PipeName } from '../../../text/output.js'
import type { ConsoleRun } from '../../console/reader.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { ReadOptions } from '../../reading.js'
import { MOST_COUNTERS } from '../counters.js'
import { numberIn, snakeCase } from '../spelling.js'
import { isWhole, tallyKey, type Tally } from '../tally.js'
import { isErrorText } from '../error-words.js'
import { COMPARES } from './line-case.js'
import { parseLine } from './parse-line.js'
import { MOST_DETAILS, type CaseLine, type Placed, type ResultLine } from './result-line.js'
import { headingsIn, isRule, tableRow } from './table-row.js'
import { signsOf, tellingLines } from './telling-lines.js'

const PAIR =
  /([A-Za-z][\w.-]{0,60}(?: [A-Za-z][\w-]{0,30}){0,3}) {0,40}[:=][ \t]*(-?\$?\d(?:[\d,.]{0,30}\d)?%?)(?: \([^()]{0,40}\))?(?:[,; \t|]+|$)/y

export interface Scanned {
  results: Placed[]
  counters: Counters
  /** Some line of stdout opens a JSON document. */
  hasJson: boolean
}

/** The result lines and counters outside the spans of known runners, from one pass. */
export function scan(output: Output, runners: ConsoleRun[], { require }: ReadOptions): Scanned {
  const scanned: Scanned = { results: [], counters: {}, hasJson: false }
  const counters = new Map<string, number>()
  for (const pipe of ['stdout', 'stderr'] as const) {
    const reader = new PipeReader(pipe, scanned, counters)
    const own = runners.map(({ spans }) => spans.filter(span => span.pipe === pipe))
    // The order between the pipes is lost, and a runner that failed may go on to list its failures.
    const areAllDone = runners.every(
      ({ finished, cases, findings = [], otherCause }, n) =>
        finished &&
        own[n]?.length &&
        cases.length > 0 &&
        findings.length === 0 &&
        !otherCause &&
        cases.every(({ outcome }) => outcome === 'passed' || outcome === 'skipped'),
    )
    tellingLines(output[pipe], own.flat(), signsOf(require.length > 0), (line, isAfterBlank, isAfterSpans) => {
      reader.isAfterRunners = areAllDone && isAfterSpans
      return reader.take(line, isAfterBlank)
    })
    reader.closeSummary()
  }
  return { ...scanned, counters: Object.fromEntries(counters) }
}

class PipeReader {
  isAfterRunners = false
  /** The failure whose details may follow. */
  private failure?: { result: CaseLine; indent: number; standsApart: boolean }
  private headings?: string[]
  /** A summary with one count on each line. */
  private summary: Tally = {}

  constructor(
    private readonly pipe: PipeName,
    private readonly scanned: Scanned,
    private readonly counters: Map<string, number>,
  ) {}

  /** Says whether the next line is wanted too, whatever it holds. */
  take(line: string, isAfterBlank: boolean): boolean {
    const text = line.trim()
    if (this.pipe === 'stdout' && /^(?:\{"|\[\{|[{[]\s*$|\[\]$)/.test(line)) this.scanned.hasJson = true
    if (this.headings && this.takeRow(text)) return true
    const result = text ? parseLine(line) : undefined
    if (this.failure && this.takeDetail(line, result)) return true
    this.failure = undefined
    if (!text) return false

    if (/\d/.test(text) && this.takeCounters(text, result)) return false
    this.headings = result?.kind === 'suite' || result?.kind === 'total' ? undefined : headingsIn(text)
    if (this.headings || !result) return this.headings !== undefined
    this.add(result, text)
    if (result.kind !== 'case' || result.verdict === 'passed' || result.verdict === 'skipped') return false
    this.failure = {
      result: this.scanned.results.at(-1) as CaseLine,
      indent: line.search(/\S/),
      standsApart: isAfterBlank,
    }
    return true
  }

  closeSummary(): void {
    const { summary: tally } = this
    this.summary = {}
    const text = Object.entries(tally).map(([key, count]) => `${key}: ${String(count)}`)
    const firm = isWhole(tally)
    if (firm || tally.failed)
      this.add(
        { kind: 'total', tally: firm ? tally : { failed: tally.failed }, shape: 'summary', firm },
        text.join(', '),
      )
  }

  private add(result: ResultLine, text: string): void {
    if (
      this.scanned.results.push(Object.assign(result, { pipe: this.pipe, text, isAfterRunners: this.isAfterRunners })) >
      LIMITS.cases / 5
    ) {
      throw new Unreadable(`it holds more than ${LIMITS.cases / 5} result lines`)
    }
  }

  private takeRow(text: string): boolean {
    if (isRule(text)) return true
    const row = tableRow(text, this.headings)
    if (row) this.add(row, text)
    else if (!/^[│┃║|]/.test(text) || parseLine(text)) this.headings = undefined
    return this.headings !== undefined
  }

  private takeDetail(line: string, result: ResultLine | undefined): boolean {
    if (!this.failure || !line.trim()) return false
    const { result: failure, indent, standsApart } = this.failure
    const isError = isErrorText(line) || /^\s*curl: \(/.test(line)
    if (
      result?.kind === 'case'
        ? result.shape === failure.shape || result.firm || !(isError || result.shape.startsWith('trailing'))
        : result
    )
      return false
    const details = (failure.details ??= [])
    if (
      line.search(/\S/) > indent ||
      COMPARES.test(line) ||
      (isError && !failure.showsAnswer && (standsApart || details.length === 0))
    ) {
      if (details.length < MOST_DETAILS) details.push(line.trim())
      return true
    }
    failure.showsAnswer ||= standsApart && details.length === 0 && !result
    return false
  }

  /** A line that holds nothing but `key: 1` or `key=1` pairs. */
  private takeCounters(text: string, result: ResultLine | undefined): boolean {
    const pairs: [string, number][] = []
    const start = /^(?:[^\p{L}\d{"+$]{1,4} |[\w ]{1,30}: +(?=\w+[:=]))?/u.exec(text)?.[0].length ?? 0
    for (PAIR.lastIndex = start; PAIR.lastIndex < text.length;) {
      const [, key, digits] = PAIR.exec(text) ?? []
      const value = numberIn(digits)
      if (key === undefined || value === undefined) return false
      pairs.push([snakeCase(key), value])
    }
    const [[label, count] = ['', 0], second] = pairs
    const key = second || text.endsWith('%') || !Number.isInteger(count) ? undefined : tallyKey(label)
    if (result?.kind === 'case' && !key) return false
    for (const [name, value] of pairs)
      if (this.counters.size < MOST_COUNTERS || this.counters.has(name)) this.counters.set(name, value)
    if (!key) return !result
    if (key in this.summary) this.closeSummary()
    this.summary[key] = count
    return true
  }
}
