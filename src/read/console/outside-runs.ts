import type { Output, PipeName } from '../../text/output.js'
import type { ConsoleRun, Span } from './reader.js'
import { withoutSpans } from './span.js'

/** The part of the output that no test can have logged: on the runners' own pipe, where none of them was open. */
export function outsideRuns(output: Output, runners: ConsoleRun[]): Output {
  const openOn = (pipe: PipeName): Span[] => runners.map(run => whileOpen(run, pipe))
  return {
    stdout: withoutSpans(output.stdout, openOn('stdout')),
    stderr: withoutSpans(output.stderr, openOn('stderr')),
  }
}

function whileOpen({ spans, hasOpening, finished, logsMayFollow }: ConsoleRun, pipe: PipeName): Span {
  const own = spans.filter(span => span.pipe === pipe)
  const last = finished && !logsMayFollow ? own.at(-1)?.last : undefined
  return { pipe, first: (hasOpening ? own[0]?.first : undefined) ?? 0, last: last ?? Infinity }
}
