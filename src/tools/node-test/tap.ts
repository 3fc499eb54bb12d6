import { onEachPipe } from '../../read/console/each-pipe.js'
import { ErrorLines } from '../../read/console/error-lines.js'
import type { Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { CrashWatch } from './crash.js'
import { nodeRun, type NodeError, type NodeResult } from './results.js'
import { NodeSummary } from './summary.js'
import { Outline } from '../../read/console/outline.js'

const POINT = /^( *)(not )?ok \d+(?: - (.*?))?(?: # (SKIP|TODO|EXPECTED FAILURE)(?: (.*))?)?$/

/** The default of Node 20 on a pipe. The general TAP reader would miss files that pose as tests, and hooks' errors. */
export const nodeTap: ConsoleReader = {
  signature: /^(?:# duration_ms \d| +duration_ms: \d)/,
  read: onEachPipe(runsOf),
}

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let printed: TapRun | undefined
  for (const line of lines) {
    if (line.text === 'TAP version 13') {
      if (printed?.results.length) yield nodeRun(printed.results, printed.span)
      printed = new TapRun(spanOf(line))
    } else if (printed?.take(line)) {
      const { results, span, summary } = printed
      yield { ...nodeRun(results, span, summary.countOf), otherCause: summary.otherCause }
      printed = undefined
    }
  }
  if (printed?.results.length && printed.hasSubtestLines) yield nodeRun(printed.results, printed.span)
}

const unescaped = (text: string): string => text.replace(/\\([#\\])/g, '$1')

class TapRun {
  readonly results: NodeResult[] = []
  readonly summary = new NodeSummary()
  hasSubtestLines = false
  private readonly outline = new Outline()
  private readonly crashes = new CrashWatch()
  private point?: { result: NodeResult; indent: string }
  private fields?: Map<string, ErrorLines>
  private field?: ErrorLines

  constructor(readonly span: Span) {}

  /** Says whether the line ends the run. */
  take({ text, number }: Line): boolean {
    let match
    if (this.point && this.fields) {
      this.takeField(text.slice(this.point.indent.length), this.point.result, this.fields)
    } else if (this.point && text === `${this.point.indent}---`) {
      this.fields = new Map()
    } else if ((match = POINT.exec(text))) {
      const [, indent = '', not, name = '', directive, reason] = match
      const status = directive === 'SKIP' || directive === 'TODO' ? 'skipped' : not ? 'failed' : 'passed'
      const path = this.outline.above(indent.length)
      const result: NodeResult = {
        name: unescaped(name),
        path,
        status,
        skipReason: reason && unescaped(reason),
        crash: this.crashes.collect(),
      }
      this.point = { result, indent: `${indent}  ` }
    } else if ((match = /^( *)# Subtest: (.*)/.exec(text))) {
      this.outline.open(match[1]?.length ?? 0, unescaped(match[2] ?? ''))
      this.hasSubtestLines = true
    } else if (text.startsWith('# ')) {
      this.crashes.take(unescaped(text.slice(2)))
    } else if (!/^ *1\.\.\d+$/.test(text)) {
      return false
    }
    this.span.last = number
    return text.startsWith('# ') && this.summary.take(text.slice(2))
  }

  /** Node's YAML quotes strings as JavaScript does, which a YAML parser may refuse. */
  private takeField(text: string, result: NodeResult, fields: Map<string, ErrorLines>): void {
    const [, key, value = ''] = /^(\w+):(?: (.*))?$/.exec(text) ?? []
    if (key) {
      fields.set(key, (this.field = new ErrorLines()))
      if (value !== '|-') this.field.add(value.replace(/^(['"`])(.*)\1$/, '$2'))
    } else if (text !== '...') {
      this.field?.add(text)
    } else {
      // Every real test point has its duration, which sets it apart from a log.
      if (fields.has('duration_ms')) {
        this.results.push({
          ...result,
          isSuite: fields.get('type')?.text === 'suite',
          ...(result.status === 'failed' && { error: errorOf(fields) }),
        })
      }
      this.point = this.fields = this.field = undefined
    }
  }
}

function errorOf(fields: Map<string, ErrorLines>): NodeError {
  const [name, error, code, stack, location, signal] = ['name', 'error', 'code', 'stack', 'location', 'signal'].map(
    key => fields.get(key)?.text ?? '',
  )
  const words = signal === 'SIGKILL' ? `${error ?? ''}, signal: '${signal}'` : [name, error].filter(Boolean).join(': ')
  const frames = stack?.replace(/^(?=.)/gm, '    at ')
  const [, file, line] = /^(.+):(\d+):\d+$/.exec(location ?? '') ?? []
  return {
    message: words.split('\n', 1)[0] ?? '',
    trace: [words, frames, code && code !== 'ERR_TEST_FAILURE' && `  code: '${code}'`].filter(Boolean).join('\n'),
    ...(file && { file, line: Number(line) }),
  }
}
