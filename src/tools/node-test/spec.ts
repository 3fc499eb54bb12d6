import { addTo } from '../../model/group-by.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import { Outline } from '../../read/console/outline.js'
import { onEachPipe, type ConsoleReader, type ConsoleRun, type Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { placeAt, type FileAndLine } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import type { Line } from '../../text/output.js'
import { CrashWatch } from './crash.js'
import { nodeRun, type NodeResult } from './results.js'
import { NodeSummary } from './summary.js'

const RESULT = /^((?: {2})*)([✔✖﹣⚠▶]) (.*?)(?: \(([\d.]+)ms\)(?: # (.*))?)?$/
/** No other runner times its tests this finely. */
const NODE_TIME = /\(\d+\.\d{4,}ms\)/

export const nodeSpec: ConsoleReader = {
  signature: /^(?:ℹ duration_ms | *[✔✖] .*\(\d+\.\d{4,}ms\))/,
  read: onEachPipe(runsOf),
}

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let printed = new SpecRun()
  for (const line of lines) {
    if (printed.take(line)) continue
    yield* printed.run()
    printed = new SpecRun()
    printed.take(line)
  }
  yield* printed.run()
}

class SpecRun {
  private span?: Span
  private readonly results: NodeResult[] = []
  /** By the text of their line, which the list of failing tests repeats. */
  private readonly failed = new Map<string, NodeResult[]>()
  private readonly errors: { result?: NodeResult; place?: FileAndLine; lines: ErrorLines }[] = []
  private readonly outline = new Outline()
  private readonly summary = new NodeSummary()
  private readonly crashes = new CrashWatch()
  private stage: 'results' | 'summed' | 'errors' = 'results'
  private place?: FileAndLine
  private isNode = false

  /** Says whether the run goes on. */
  take(line: Line): boolean {
    const { text } = line
    // Node never leaves two lines blank after its summary, and Mocha opens with them.
    if (this.stage !== 'results' && text === '' && line.number > (this.span?.last ?? 0) + 1) return false
    if (this.stage !== 'results' && text === '') this.errors.at(-1)?.lines.add(text)
    else if (this.stage === 'results') this.takeResult(line)
    else if (!this.takeClosing(text)) return false
    else if (this.span) this.span.last = line.number
    return true
  }

  private takeResult(line: Line): void {
    const { text } = line
    const [, indent = '', mark, title = '', time, note] = RESULT.exec(text) ?? []
    if (text.startsWith('ℹ ')) {
      this.crashes.take(text)
      if (this.summary.take(text.slice(2))) this.stage = 'summed'
      if (!this.span && !text.startsWith('ℹ tests ')) return
    } else if (!mark) {
      this.crashes.take(text)
      return
    } else if (mark === '▶' && !time) {
      this.outline.open(indent.length, title)
      return
    } else if (!this.span && !time?.includes('.') && this.outline.above(indent.length).length === 0) {
      return
    } else {
      // An expected failure that failed has held.
      const isSkipped = note === undefined ? mark === '﹣' || mark === '⚠' : note !== 'EXPECTED FAILURE'
      const result: NodeResult = {
        name: title,
        path: this.outline.above(indent.length),
        status: isSkipped ? 'skipped' : mark === '✖' ? 'failed' : 'passed',
        skipReason: note === 'SKIP' || note === 'TODO' ? undefined : note,
        seconds: secondsIn(time, 1000),
        crash: this.crashes.collect(),
      }
      this.results.push(result)
      this.isNode ||= NODE_TIME.test(text)
      if (mark === '✖') addTo(this.failed, text.trim(), result)
    }
    this.span ??= spanOf(line)
    this.span.last = line.number
  }

  private takeClosing(text: string): boolean {
    let match
    if (text === '✖ failing tests:') {
      this.stage = 'errors'
    } else if (this.stage === 'summed') {
      this.summary.takeCoverage(text.slice(2))
      return text.startsWith('ℹ ') && !text.startsWith('ℹ tests ')
    } else if ((match = /^test at (.+):(\d+):\d+$/.exec(text))) {
      this.place = placeAt(match[1], match[2])
    } else if (/^[✖⚠﹣] /.test(text) && (this.place ?? this.failed.has(text))) {
      this.errors.push({ result: this.failed.get(text)?.shift(), place: this.place, lines: new ErrorLines() })
      this.place = undefined
    } else if (text.startsWith('  ') && !text.startsWith('  ● ')) {
      // A bullet is Jest's, which may run next.
      this.errors.at(-1)?.lines.add(text)
    } else {
      return false
    }
    return true
  }

  run(): ConsoleRun[] {
    for (const { result, place, lines } of this.errors) if (result) result.error = { ...lines.error, ...place }
    const { span, summary, stage, results } = this
    if (!span || (stage === 'results' && !this.isNode)) return []
    return [{ ...nodeRun(results, stage === 'results' ? undefined : summary), spans: [span] }]
  }
}
