import { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels, totalsOf, outOf } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { matchingLines } from '../../text/output.js'
import { OUTSIDE_EXAMPLES, outsideError, pendingExample, rspecError } from './errors.js'
import { focusIn, ABOUT_FOCUS } from './focus.js'

const FINISHED = /^Finished in [\d.]+ (?:second|minute)/
/** ShellSpec's starts alike, and goes on in words of its own. */
const SUMMARY = /^\d+ examples?, \d+ failures?\b(?!.*(?:skip|aborted|fix)).*/
const COVERAGE_FLOOR = /^SimpleCov failed with exit|^(?:Line |Branch )?[Cc]overage (?:by file )?\([\d.]+%\) is below/

type Listing = 'failure' | 'pending' | 'outside'

type RspecRun = OpenRun<{
  entries: { kind: Listing; heading: string; body: ErrorLines }[]
  /** The progress marks, while nothing else has been printed that could hide some. */
  marks?: number
}>

const isListing = ({ section }: RspecRun): boolean => section === 'failure' || section === 'pending'
const leave = (run: RspecRun): void => run.enter('')

/** RSpec prints no opening line, so a run is whatever leads up to its summary. */
export const rspec = lineRunner({
  format: 'RSpec',
  signature: SUMMARY,
  own: (): RspecRun['own'] => ({ entries: [], marks: 0 }),
  otherwise(run, text) {
    if (run.body) run.body.add(text)
    else if (text) run.own.marks = undefined
  },
  countsWholes: true,
  rules: [
    { on: SUMMARY, when: (_, before) => FINISHED.test(before), then: finish },
    { on: /^Failures:$/, starts: true, weak: true, then: run => run.enter('failure') },
    { on: /^Pending: \(Failures listed/, starts: true, weak: true, then: run => run.enter('pending') },
    { on: OUTSIDE_EXAMPLES, starts: true, weak: true, then: (run, { input }) => list(run, 'outside', input) },
    {
      on: /^ {2}\d+\) (.*)/,
      when: isListing,
      weak: true,
      then: (run, [, title = '']) => list(run, run.section as Listing, title),
    },
    { on: FINISHED, starts: true, weak: true, then: leave },
    // An error outside the examples is not indented, and ends with its frames.
    { on: /^(?![\s#]|Failure\/Error:|[\w:]+:$)./, in: 'outside', weak: true, then: leave },
    { on: /^\S/, when: run => isListing(run) && !!run.body, weak: true, then: leave },
    { on: /^([.F*]+)(?![./\w])(.*)/, when: ({ body }) => !body, starts: true, weak: true, then: addMarks },
  ],
  afterwards(runs, output) {
    const last = runs.at(-1)
    if (last) [last.otherCause] = matchingLines(output, COVERAGE_FLOOR)
    const focused = focusIn([...matchingLines(output, ABOUT_FOCUS)])
    if (last && focused.length) last.findings = [...(last.findings ?? []), ...focused]
    return runs
  },
})

function list(run: RspecRun, kind: Listing, heading: string): void {
  run.enter(kind)
  run.own.entries.push({ kind, heading, body: run.collect() })
}

function addMarks({ own }: RspecRun, [, marks = '', rest]: string[], before: string): void {
  const isClean = !rest && /^(?:Run options:|Randomized with seed|[.F*]*$)/.test(before)
  own.marks = isClean && own.marks !== undefined ? own.marks + marks.length : undefined
}

function finish(run: RspecRun, [summary]: RegExpExecArray): void {
  const { entries, marks } = run.own
  const count = countsBeforeLabels(summary)
  const [total, failed, pending] = [count('example', 'examples'), count('failure', 'failures'), count('pending')]
  const outside = Number(/ (\d+) errors? occurred/.exec(summary)?.[1] ?? 0)
  const listed = (kind: Listing, most: number, toCase: (heading: string, text: string) => ReadCase): ReadCase[] =>
    (most > 0 ? entries.filter(entry => entry.kind === kind).slice(-most) : []).map(({ heading, body }) =>
      toCase(heading, body.text),
    )

  const errors = [...listed('failure', failed, failedExample), ...listed('outside', outside, outsideError)]
  const pendings = listed('pending', pending, pendingExample)
  const skipped = pending - totalsOf(pendings).passed
  run.facts.cases = errors.concat(pendings)
  run.facts.startsAtAnyDots = true
  // A real run lists its failures.
  run.facts.mayBeLog = errors.length < failed + outside
  run.finish(outOf(total + outside, failed + outside, skipped))
  // An example that calls `exit` gets no mark, counts as passed, and ends the run with a clean summary.
  if (marks && marks === total - 1) run.stop(`${summary}, but the last one ended the process`)
}

function failedExample(heading: string, text: string): ReadCase {
  const error = rspecError(text)
  return { outcome: 'failed', name: heading.replace(/ FIXED$/, ''), suite: error.file ?? '', ...error }
}
