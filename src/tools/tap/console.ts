import { onEachPipe, type ConsoleReader, type ConsoleRun, type Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { shows, type Line, type Output } from '../../text/output.js'
import { explained, perlErrors } from './perl-errors.js'
import { PLAN, POINT, TapStream, VERSION } from './stream.js'

const PERL = /^ *# (?: {2}Failed test|Looks like|Tests were run but)/

interface Candidate {
  stream: TapStream
  span: Span
  /** A version, a plan or numbered points. Any script may print a bare `ok`. */
  isSure: boolean
}

/** Whether a line that is not indented belongs to the stream so far, or starts another. */
function placeOf(text: string, { stream, isSure }: Candidate): 'same' | 'next' {
  if (VERSION.test(text)) return 'next'
  const planned = PLAN.exec(text)?.[1]
  if (planned) return stream.planned === undefined && (isSure || Number(planned) === stream.points) ? 'same' : 'next'
  const isFull = stream.hasBailedOut || stream.points >= (stream.planned ?? Infinity)
  const [point, , number] = POINT.exec(text) ?? []
  if (!point) return 'same'
  if (number === '1' && (isFull || (stream.points > 0 && stream.planned === undefined))) return 'next'
  return isFull && !number ? 'next' : 'same'
}

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let current: Candidate | undefined
  for (const line of lines) {
    const { text } = line
    const place = current ? placeOf(text, current) : 'next'
    if (place === 'next') {
      if (!VERSION.test(text) && !PLAN.test(text) && !POINT.test(text.trimStart())) continue
      if (current?.isSure) yield runOf(current)
      current = { stream: new TapStream(), span: spanOf(line), isSure: false }
    }
    if (!current?.stream.add(text)) continue
    const isPoint = POINT.test(text)
    const startsCount = isPoint && current.stream.points === 1 && /^(?:not )?ok 1\b(?![.:/])/.test(text)
    const isFrame = VERSION.test(text) || PLAN.test(text)
    current.isSure ||= startsCount || isFrame
    // A parent that comes first ends with a brace, after its subtests.
    if (isPoint || isFrame || text === '}' || current.stream.isInYaml) current.span.last = line.number
    else if (text.startsWith('#') && current.span.last === line.number - 1) current.span.last++
  }
  if (current?.isSure) yield runOf(current)
}

function runOf({ stream, span }: Candidate): ConsoleRun {
  const finished = stream.planned !== undefined && stream.points >= stream.planned
  const isCutShort = !!stream.planned && !finished
  return { format: 'TAP', ...stream.end(), finished, spans: [span], ...(isCutShort && { mayBeLog: false }) }
}

function read(output: Output): ConsoleRun[] {
  const runs = onEachPipe(runsOf)(output)
  if (!shows(output, PERL)) return runs
  const { failures, deaths, exitCodes } = perlErrors(output)
  return runs.map(run => ({
    ...run,
    cases: explained(run.cases, failures).concat(run.finished ? [] : deaths.splice(0, 1)),
    exitCodes: { failure: exitCodes },
  }))
}

export const tapConsole: ConsoleReader = { signature: /^(?:TAP version \d+$|1\.\.\d+(?: *#|$)|(?:not )?ok 1\b)/, read }
