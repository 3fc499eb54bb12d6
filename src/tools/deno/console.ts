import { onEachPipe } from '../../read/console/each-pipe.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import { loadErrorReader } from '../../read/console/load-error.js'
import type { Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsBeforeLabels, fillToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'

const format = 'deno test'
const FILE = /^running (\d+) tests? from (?:\.\/)?(\S+)$/
/** `--parallel` puts the file first, and a step's parents in place of its indent. */
const RESULT =
  /^(?:\.\/(\S+) => )?( *)(\S.*) \.\.\. (ok|ignored|FAILED|cancelled|INCOMPLETE)(?: \(due to .*?\))?(?: \([\dµms]+\))?$/
const HEADING = /^(?:(.+) => (?:\.\/)?(\S+):(\d+):\d+|(?:\.\/)?(\S+) \(uncaught error\))$/
const SUMMARY = /^(?:ok|FAILED) \| \d+ passed.* \| \d+ failed/

export const deno: ConsoleReader = {
  signature: /^(?:running \d+ tests? from |(?:ok|FAILED) \| \d+ passed)/,
  read: onEachPipe(runsOf),
}

/** Deno resolves and type-checks every test file before it runs the first. */
export const denoLoadError = loadErrorReader({
  format,
  opens: /^(?:error: )?TS\d+ \[ERROR\]: |^error: (?:Module not found "|The module's source code could not be parsed)/,
  continues: /^ /,
  message: /^(?:error: )?(.*)/,
  exitCode: 1,
})

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let printed: DenoRun | undefined
  for (const line of lines) {
    const { text } = line
    const isSummary = SUMMARY.test(text)
    if (isSummary || FILE.test(text) || text === ' ERRORS ' || /^\.\/\S+ => .* \.\.\. /.test(text))
      printed ??= new DenoRun(spanOf(line))
    if (!printed) continue
    if (isSummary && !printed.inOutput) {
      printed.span.last = line.number
      yield printed.run(text)
      printed = undefined
    } else {
      printed.take(line)
    }
  }
  if (printed?.file) yield printed.run()
}

/** A test with steps counts as its steps, since that is how `describe` and `it` run. */
class DenoRun {
  file = ''
  inOutput = false
  private planned = 0
  private readonly named: ReadCase[] = []
  private readonly errors: { heading: string[]; lines: ErrorLines }[] = []
  private readonly lastDepth = new Map<string, number>()
  private readonly withResults = new Set<string>()
  private section = ''

  constructor(readonly span: Span) {}

  take({ text, number }: Line): void {
    let match
    if (/^-{5,7} (?:[a-z-]+ )?output(?: end)? -{5,7}$/.test(text)) {
      this.inOutput = !text.includes(' end ')
    } else if (text === ' ERRORS ' || text === ' FAILURES ') {
      this.section = text.trim()
    } else if (this.section === 'ERRORS') {
      if ((match = HEADING.exec(text))) this.errors.push({ heading: match.slice(1), lines: new ErrorLines() })
      else this.errors.at(-1)?.lines.add(text.replace(/^error: /, ''))
    } else if (this.inOutput) {
      return
    } else if ((match = FILE.exec(text))) {
      this.planned += Number(match[1])
      this.file = match[2] ?? ''
    } else if ((match = RESULT.exec(text))) {
      const [, file = this.file, indent = '', name = '', status] = match
      const depth = indent.length + name.split(' ... ').length
      const isParent = (this.lastDepth.get(file) ?? 0) > depth
      this.lastDepth.set(file, depth)
      this.withResults.add((this.file = file))
      const outcome = status === 'ok' ? 'passed' : status === 'ignored' ? 'skipped' : undefined
      if (outcome && !isParent) this.named.push({ name, suite: file, file, outcome })
      this.span.last = number
    }
  }

  run(summary?: string): ConsoleRun {
    const countOf = countsBeforeLabels(summary ?? '')
    const failures = this.errors.map(({ heading: [name, place, line, uncaughtIn], lines }): ReadCase => {
      const file = place ?? uncaughtIn ?? ''
      const facts = { name: name ?? file, suite: file, file, ...lines.error }
      if (name) return { ...facts, line: Number(line), outcome: 'failed' }
      return this.withResults.has(file)
        ? { ...facts, whole: true, outcome: 'failed' }
        : { ...facts, whole: true, outcome: 'blind', reason: 'not-built' }
    })
    const failed = failures.length > 0 ? 0 : countOf('failed')
    // The dot reporter names no test.
    const totals =
      this.withResults.size > 0 ? { failed } : { passed: countOf('passed'), failed, skipped: countOf('ignored') }
    const ran = countOf('passed', 'failed', 'ignored')
    return {
      format,
      cases: fillToTotals(failures.concat(this.named), totals),
      finished: summary !== undefined,
      spans: [this.span],
      deselected: countOf('filtered out'),
      findings:
        summary && ran < this.planned
          ? [{ reason: 'incomplete', evidence: `deno test ran ${ran} of ${this.planned} tests` }]
          : [],
    }
  }
}
