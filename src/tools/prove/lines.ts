import type { Line } from '../../text/output.js'
import type { Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { TapStream } from '../tap/stream.js'

const FILE =
  /^(?:\[[\d:]+\] )?(\S+\.\w+) \.{2,} (?:$|(ok)\b|skipped: (.*)|\d+\/|(?=Dubious|Failed \d|No subtests|All \d))/
const CLOSING =
  /^(?:ok(?: +\d+ m?s.*)?$|Dubious, test returned|Failed \d+\/\d+ subtests|All \d+ subtests passed|No subtests run)/
const PROBLEM = /^(\S+) +\(Wstat: (\d+)(?: \(([^)]*)\))? Tests: (\d+) Failed: (\d+)\)$/
const PARSE_ERROR = /^ {2}Parse errors: (.*)/
const TOTALS = /^Files=\d+, Tests=(\d+), /

export interface Script {
  name: string
  /** Holds points only with `-v`. */
  stream: TapStream
  skipReason?: string
  problem?: { ran: number; failed: number; status: number; ending: string; parseError?: string }
}

export interface Printed {
  span: Span
  scripts: Map<string, Script>
  total?: number
}

/** The scripts of each run of prove, and what its summary says of them. */
export function printedIn(all: Iterable<Line>): Printed[] {
  const runs: Printed[] = []
  let run: Printed | undefined
  let script: Script | undefined
  let isInTap = false
  for (const line of all) {
    const { text } = line
    const [, name, ok, skipReason] = FILE.exec(text) ?? []
    const total = TOTALS.exec(text)?.[1]
    if (!run && (name ?? total)) runs.push((run = { span: spanOf(line), scripts: new Map() }))
    if (!run) continue
    let match
    if (name) {
      run.scripts.set(name, (script = { name, stream: new TapStream(), skipReason }))
      isInTap = !ok && !skipReason
    } else if (CLOSING.test(text)) {
      isInTap = false
    } else if ((match = PROBLEM.exec(text))) {
      const [, file = '', status, ending = '', ran, failed] = match
      run.scripts.set(file, (script = run.scripts.get(file) ?? { name: file, stream: new TapStream() }))
      script.problem = { ran: Number(ran), failed: Number(failed), status: Number(status), ending }
    } else if (script?.problem && (match = PARSE_ERROR.exec(text))) {
      script.problem.parseError = match[1]
    } else if (!total && !(isInTap && script?.stream.add(text))) {
      continue
    }
    run.span.last = line.number
    if (total) {
      run.total = Number(total)
      run = script = undefined
    }
  }
  return runs
}
