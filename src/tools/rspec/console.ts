import { ErrorLines } from '../../read/console/error-lines.js'
import { lines, matchingLines, type Line, type Output } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
import { countsBeforeLabels, fillToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { OUTSIDE_EXAMPLES, outsideError, pendingExample, rspecError } from './errors.js'

const FINISHED = /^Finished in [\d.]+ (?:second|minute)/
const SUMMARY = /^\d+ examples?, \d+ failures?/
const PREAMBLE = /^(?:Run options:|Randomized with seed|$)/
const COVERAGE_FLOOR = /^SimpleCov failed with exit|^(?:Line |Branch )?[Cc]overage (?:by file )?\([\d.]+%\) is below/

interface Entry {
  kind: 'failure' | 'pending' | 'outside'
  heading: string
  body: ErrorLines
}

/** RSpec prints no opening line, so a run is whatever leads up to its summary. */
class Draft {
  first?: number
  section?: Entry['kind']
  entries: Entry[] = []
  open?: Entry
  /** The progress marks, while nothing else has been printed that could hide some. */
  marks: number | undefined = 0
}

export const rspec: ConsoleReader = {
  signature: SUMMARY,
  read(output) {
    const runs = [...runsOf(output)]
    // A real run lists its failures. One that does not, ahead of another, was printed by an example.
    const real = runs.filter((run, index) => index === runs.length - 1 || !run.cases.some(isUnlisted))
    const last = real.at(-1)
    if (last) [last.otherCause] = matchingLines(output, COVERAGE_FLOOR)
    return real
  },
}

const isUnlisted = (found: ReadCase): boolean => found.outcome === 'failed' && found.causeUnknown === true

function* runsOf(output: Output): Generator<ConsoleRun> {
  let draft = new Draft()
  let previous = ''
  for (const line of lines(output)) {
    if (line.number === 0) draft = new Draft()
    if (SUMMARY.test(line.text) && FINISHED.test(previous)) {
      yield close(draft, line)
      draft = new Draft()
    } else {
      follow(draft, line)
    }
    previous = line.text
  }
}

function follow(draft: Draft, { text, number }: Line): void {
  const open = (kind: Entry['kind'], heading: string): void => {
    draft.entries.push((draft.open = { kind, heading, body: new ErrorLines() }))
  }
  const entry = /^ {2}\d+\) (.*)/.exec(text)?.[1]
  if (text === 'Failures:' || text.startsWith('Pending: (Failures listed')) {
    draft.section = text === 'Failures:' ? 'failure' : 'pending'
    draft.open = undefined
  } else if (OUTSIDE_EXAMPLES.test(text)) {
    open('outside', text)
  } else if (entry !== undefined && draft.section) {
    open(draft.section, entry)
  } else if (FINISHED.test(text) || (draft.open && endsEntry(draft.open, text))) {
    draft.open = draft.section = undefined
  } else if (draft.open) {
    draft.open.body.add(text)
  } else if (/^[.F*]+$/.test(text)) {
    if (draft.marks !== undefined) draft.marks += text.length
  } else {
    if (!PREAMBLE.test(text)) draft.marks = undefined
    if (!/^[.F*]+(?![./\w])/.test(text)) return
  }
  draft.first ??= number
}

/** An error outside the examples is not indented, and ends with its frames. */
const endsEntry = ({ kind }: Entry, text: string): boolean =>
  kind === 'outside' ? /^[^\s#]/.test(text) && !/^(?:Failure\/Error:|[\w:]+:$)/.test(text) : /^\S/.test(text)

function close({ entries, marks, first }: Draft, { text, pipe, number }: Line): ConsoleRun {
  const count = countsBeforeLabels(text)
  const [total, failed, pending] = [count('example', 'examples'), count('failure', 'failures'), count('pending')]
  const outsideCount = Number(/ (\d+) errors? occurred/.exec(text)?.[1] ?? 0)
  const listed = (kind: Entry['kind'], most: number): Entry[] =>
    most > 0 ? entries.filter(entry => entry.kind === kind).slice(-most) : []

  const pendings = listed('pending', pending).map(({ heading, body }) => pendingExample(heading, body.text))
  const failures = listed('failure', failed).map(({ heading, body }): ReadCase => {
    const error = rspecError(body.text)
    return { outcome: 'failed', name: heading.replace(/ FIXED$/, ''), suite: error.file ?? '', ...error }
  })
  const outside = listed('outside', outsideCount).map(({ heading, body }) => outsideError(heading, body.text))
  const skipped = pending - pendings.filter(({ outcome }) => outcome === 'passed').length
  const cases = fillToTotals(failures.concat(pendings), { passed: total - failed - skipped, failed, skipped })
  // An example that calls `exit` gets no mark, counts as passed, and ends the run with a clean summary.
  const exited = marks !== undefined && marks > 0 && marks === total - 1
  return {
    format: 'RSpec',
    cases: cases.concat(fillToTotals(outside, { failed: outsideCount })),
    findings: exited ? [{ reason: 'incomplete', evidence: `${text}, but the last one ended the process` }] : [],
    finished: true,
    spans: [{ pipe, first: first ?? number, last: number }],
  }
}
