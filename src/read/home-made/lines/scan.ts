import { LIMITS } from '../../../model/limits.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { Output, PipeName } from '../../../text/output.js'
import type { ConsoleRun } from '../../console/reader.js'
import type { ReadOptions } from '../../reading.js'
import { isErrorText } from '../error-words.js'
import { SAYS_RESULT } from '../printed/documents.js'
import { isWhole, tallyKey, type StatedCounts } from '../tally.js'
import { signsOf, candidateLines } from './candidate-lines.js'
import { pairsIn, PrintedCounters } from './counter-line.js'
import type { Tails } from './ending.js'
import { COMPARES } from './line-case.js'
import { LoadedCases } from './loaded.js'
import { parseLine } from './parse-line.js'
import { MOST_DETAILS, type CaseLine, type Placed, type ResultLine } from './result-line.js'
import { headingsIn, isRule, tableRow } from './table-row.js'

const MOST_RESULTS = LIMITS.cases / 5
/** `Succeeded files: 2 (100.0%)`, where the share shows that a file is a case. */
const COUNT_WITH_SHARE = /^(Succeeded|Passed|Failed) files: +(\d+) \([\d.]+%\)$/
/** A summary's line in which dots or spaces lead to the count. */
const SPACED_COUNT = /^([A-Za-z]+(?: [a-z]+)?)(?: ?\.{3,} *| {2,})(\d+)$/

export const OPENS_JSON = /^(?:[.*FEsS]* ?\{"|\[\{|[{[]\s*$|\[\]$)/

export interface Scanned {
  results: Placed[]
  counters: PrintedCounters
  loaded: LoadedCases
  /** The pipes on which some line opens a JSON document. */
  jsonPipes: Set<PipeName>
  /** Some line of JSON gives a verdict. */
  jsonSaysResult: boolean
  tails: Tails
}

/** The result lines and counters outside the spans of known runners, from one pass. */
export function scan(output: Output, runners: ConsoleRun[], options: ReadOptions): Scanned {
  const scanned: Scanned = {
    results: [],
    counters: new PrintedCounters(),
    loaded: new LoadedCases(),
    jsonPipes: new Set(),
    jsonSaysResult: false,
    tails: {},
  }
  for (const pipe of ['stdout', 'stderr'] as const) {
    const reader = new PipeReader(pipe, scanned)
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
    const showOpenings = runners.every(({ hasOpening }) => hasOpening)
    scanned.tails[pipe] = candidateLines(
      output[pipe],
      own.flat(),
      signsOf(options),
      (line, isAfterBlank, isAfterSpans, followsLast) => {
        reader.followsLast = followsLast
        reader.isAfterRunners = runners.length > 0 && areAllDone && isAfterSpans
        reader.isOutsideRunners = runners.length > 0 && areAllDone && (isAfterSpans || showOpenings)
        return reader.take(line, isAfterBlank)
      },
    )
    reader.closeSummary()
  }
  // A script closes with its figures, so these are found without a search of all of its output.
  if (runners.length === 0)
    for (const line of scanned.tails.stdout?.split('\n') ?? []) scanned.counters.add(pairsIn(line.trim()) ?? [])
  return scanned
}

class PipeReader {
  isAfterRunners = false
  isOutsideRunners = false
  followsLast = false
  /** The failure whose details may follow. */
  private failure?: { result: CaseLine; indent: number; standsApart: boolean }
  private headings?: string[]
  /** A summary with one count on each line. */
  private summary: StatedCounts = {}

  constructor(
    private readonly pipe: PipeName,
    private readonly scanned: Scanned,
  ) {}

  /** Says whether the next line is wanted too, whatever it holds. */
  take(line: string, isAfterBlank: boolean): boolean {
    const text = line.trim()
    if (OPENS_JSON.test(line)) this.scanned.jsonPipes.add(this.pipe)
    if (this.scanned.jsonPipes.has(this.pipe)) this.scanned.jsonSaysResult ||= SAYS_RESULT.test(line)
    if (this.headings && this.takeRow(text)) return true
    const result = text ? parseLine(line) : undefined
    if (this.failure && this.takeDetail(line, result)) return true
    this.failure = undefined
    if (!text) return false
    if (result?.kind !== 'case') this.scanned.loaded.take(text)

    if (/\d/.test(text) && this.takeCounters(text, result)) return false
    this.headings = result?.kind === 'suite' || result?.kind === 'total' ? undefined : headingsIn(text)
    if (this.headings || !result) return this.headings !== undefined
    this.add(result, text, /^\s/.test(line))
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
    const isSure = isWhole(tally)
    if (isSure || tally.failed)
      this.add(
        { kind: 'total', tally: isSure ? tally : { failed: tally.failed }, shape: 'summary', isSure },
        text.join(', '),
      )
  }

  private add(result: ResultLine, text: string, isIndented = false): void {
    const { pipe, isAfterRunners, isOutsideRunners, followsLast } = this
    const placed = Object.assign(result, { pipe, text, isIndented, isAfterRunners, isOutsideRunners, followsLast })
    if (this.scanned.results.push(placed) > MOST_RESULTS)
      throw new Unreadable(`it holds more than ${MOST_RESULTS} result lines`)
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
        ? result.shape === failure.shape || result.isSure || !(isError || result.shape.startsWith('trailing'))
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
    const pairs = pairsIn(text.replace(COUNT_WITH_SHARE, '$1: $2').replace(SPACED_COUNT, '$1: $2'))
    const [first, second] = pairs ?? []
    if (!pairs || !first) return false
    const { name, value: count, isPercentage } = first
    const key = second || isPercentage || !Number.isInteger(count) ? undefined : tallyKey(name)
    if (result?.kind === 'case' && !key) return false
    this.scanned.counters.add(pairs)
    if (!key) return !result
    if (key in this.summary) this.closeSummary()
    this.summary[key] = count
    return true
  }
}
