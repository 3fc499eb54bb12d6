import { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, OpenRun } from '../../read/console/open-run.js'
import { Outline } from '../../read/console/outline.js'
import { firstLine, placeIn } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { CrashWatch } from './crash.js'
import { nodeRun, type NodeError, type NodeResult } from './results.js'
import { NodeSummary } from './summary.js'

const POINT = /^( *)(not )?ok \d+(?: - (.*?))?(?: # (SKIP|TODO|EXPECTED FAILURE)(?: (.*))?)?$/

type TapRun = OpenRun<{
  results: NodeResult[]
  summary: NodeSummary
  outline: Outline
  crashes: CrashWatch
  point?: { result: NodeResult; indent: string; fields: Map<string, ErrorLines> }
}>

/** The default of Node 20 on a pipe. The general TAP reader would miss files that pose as tests, and hooks' errors. */
export const nodeTap = lineRunner({
  format: 'node:test',
  signature: /^(?:# duration_ms \d| +duration_ms: \d)/,
  opens: /^TAP version 13$/,
  weakOpening: true,
  own: (): TapRun['own'] => ({
    results: [],
    summary: new NodeSummary(),
    outline: new Outline(),
    crashes: new CrashWatch(),
  }),
  rules: [
    { on: /^(?!TAP version 13$).*/, in: 'fields', weak: true, then: addField },
    { on: /^ +---$/, when: ({ own }) => !!own.point, weak: true, then: run => run.enter('fields') },
    { on: POINT, weak: true, then: addPoint },
    {
      on: /^( *)# Subtest: (.*)/,
      then: ({ own }, [, indent = '', name = '']) => own.outline.open(indent.length, unescaped(name)),
    },
    { on: /^# (tests \d+)$/, starts: true, weak: true, then: ({ own }, [, words = '']) => own.summary.take(words) },
    {
      on: /^# (.*)/,
      weak: true,
      then(run, [, words = '']) {
        run.own.crashes.take(unescaped(words))
        if (run.own.summary.take(words)) run.finish()
      },
    },
    { on: /^ *1\.\.\d+$/, weak: true },
    { on: /^# (.*)/, in: END, then: ({ own }, [, words = '']) => own.summary.takeCoverage(words) },
  ],
  close: ({ own, totals }) => nodeRun(own.results, totals && own.summary),
})

export const unescaped = (text: string): string => text.replace(/\\([#\\])/g, '$1')

function addPoint({ own }: TapRun, [, indent = '', not, name = '', directive, reason]: string[]): void {
  const result: NodeResult = {
    name: unescaped(name),
    path: own.outline.above(indent.length),
    status: directive === 'SKIP' || directive === 'TODO' ? 'skipped' : not ? 'failed' : 'passed',
    skipReason: reason && unescaped(reason),
    crash: own.crashes.collect(),
  }
  own.point = { result, indent: `${indent}  `, fields: new Map() }
}

/** Node's YAML quotes strings as JavaScript does, which a YAML parser may refuse. */
function addField(run: TapRun, [line]: RegExpExecArray): void {
  const { point, results } = run.own
  if (!point) return
  const { result, indent, fields } = point
  const text = line.slice(indent.length)
  const [, key, value = ''] = /^(\w+):(?: (.*))?$/.exec(text) ?? []
  if (key) {
    fields.set(key, run.collect(value === '|-' ? undefined : value.replace(/^(['"`])(.*)\1$/, '$2')))
  } else if (text !== '...') {
    run.body?.add(text)
  } else {
    const error = result.status === 'failed' && { error: errorOf(fields) }
    result.seconds = secondsIn(fields.get('duration_ms')?.text, 1000)
    // Every real test point has its duration, which sets it apart from a log.
    if (fields.has('duration_ms')) results.push({ ...result, isSuite: fields.get('type')?.text === 'suite', ...error })
    run.own.point = undefined
    run.enter('')
  }
}

function errorOf(fields: Map<string, ErrorLines>): NodeError {
  const [name, error, code, stack, location, signal] = ['name', 'error', 'code', 'stack', 'location', 'signal'].map(
    key => fields.get(key)?.text ?? '',
  )
  const words = signal === 'SIGKILL' ? `${error ?? ''}, signal: '${signal}'` : [name, error].filter(Boolean).join(': ')
  const frames = stack?.replace(/^(?=.)/gm, '    at ')
  const trace = [words, frames, code && code !== 'ERR_TEST_FAILURE' && `  code: '${code}'`].filter(Boolean).join('\n')
  return { message: firstLine(words), trace, ...placeIn(location ?? '', /^(.+):(\d+):\d+$/) }
}
