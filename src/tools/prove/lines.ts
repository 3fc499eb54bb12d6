import type { Rule } from '../../read/console/line-runner.js'
import { OpenRun } from '../../read/console/open-run.js'
import { TapStream } from '../tap/stream.js'

const FILE =
  /^(?:\[[\d:]+\] )?(\S+\.\w+) \.{2,} (?:$|(ok)\b|skipped: (.*)|\d+\/|(?=Dubious|Failed \d|No subtests|All \d))/
const CLOSING =
  /^(?:ok(?: +\d+ m?s.*)?$|Dubious, test returned|Failed \d+\/\d+ subtests|All \d+ subtests passed|No subtests run)/
const PROBLEM = /^(\S+) +\(Wstat: (\d+)(?: \(([^)]*)\))? Tests: (\d+) Failed: (\d+)\)$/
const PARSE_ERROR = /^ {2}Parse errors: (.*)/
const TOTALS = /^Files=\d+, Tests=(\d+), /

export interface PerlScript {
  name: string
  /** Holds points only with `-v`. */
  stream: TapStream
  skipReason?: string
  problem?: { ran: number; failed: number; status: number; ending: string; parseError?: string }
}

export type ProveRun = OpenRun<{ scripts: Map<string, PerlScript>; current?: PerlScript; total?: number }>

/** The scripts of a run of prove, and what its summary says of them. */
export const RULES: Rule<ProveRun['own']>[] = [
  // Any script may print a name, dots and `ok`, so without totals it takes a Perl test file to be sure.
  { on: new RegExp(`^(?=.*\\.t \\.\\.)${FILE.source}`), starts: true, then: addScript },
  { on: FILE, starts: true, weak: true, then: addScript },
  { on: CLOSING, weak: true, then: run => run.enter('') },
  {
    on: PROBLEM,
    then({ own }, [, name = '', status, ending = '', ran, failed]) {
      const problem = { ran: Number(ran), failed: Number(failed), status: Number(status), ending }
      own.scripts.set(name, (own.current = { name, stream: new TapStream(), ...own.scripts.get(name), problem }))
    },
  },
  { on: PARSE_ERROR, then: ({ own }, [, parseError]) => Object.assign(own.current?.problem ?? {}, { parseError }) },
  {
    on: TOTALS,
    starts: true,
    then(run, [, total]) {
      run.own.total = Number(total)
      run.finish()
    },
  },
  {
    on: /^ *(?:(?:not )?ok\b|1\.\.\d).*/,
    when: ({ body }) => !!body,
    weak: true,
    then: ({ body }, [text]) => body?.add(text),
  },
]

function addScript(run: ProveRun, [, name = '', ok, skipReason]: string[]): void {
  const script = (run.own.current = { name, stream: new TapStream(), skipReason })
  run.own.scripts.set(name, script)
  run.body = ok || skipReason ? undefined : script.stream
}
