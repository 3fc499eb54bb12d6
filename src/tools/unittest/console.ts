import { ErrorLines } from '../../read/console/error-lines.js'
import { onEachPipe } from '../../read/console/each-pipe.js'
import type { Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import { countsAfterLabels, fitToTotals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { factsOf, failuresOf, TEST_ID, type Problem } from './cases.js'

const THICK_RULE = '='.repeat(70)
const THIN_RULE = '-'.repeat(70)
const STATUS = /(?:^| \.\.\. )(?:(ok|expected failure)|skipped ['"](.*)['"]|FAIL|ERROR|unexpected success)$/
const SKIP_HINT =
  'unittest does not print why it skipped a test. Add `-v`, so that a skip for a missing key shows as blind.'

interface Printed {
  span?: Span
  /** Under `-v`: passes and skips, and the test whose status is still to come. */
  named: ReadCase[]
  awaited?: string
  isVerbose?: boolean
  problems: Problem[]
  ran?: number
  /** The row of progress marks, if no log broke it. */
  marks?: string
}

export const unittest: ConsoleReader = {
  signature: /^(?:Ran \d+ tests? in [\d.]+s$|test\w* \([\w.]+\) \.\.\. )/,
  read: onEachPipe(runsOf),
}

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let printed: Printed = { named: [], problems: [] }
  let traceback: ErrorLines | undefined
  let before = ''
  for (const line of lines) {
    const { text } = line
    let match
    let isOwn = true
    if (printed.ran !== undefined && (match = /^(OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$/.exec(text))) {
      // A real failure comes with its traceback, so this summary was a test's log.
      if (match[1] === 'FAILED' && printed.problems.length === 0 && !text.includes('unexpected')) {
        printed.ran = undefined
      } else {
        yield finish(printed, match[2] ?? '', line.number)
        printed = { named: [], problems: [] }
      }
      isOwn = false
    } else if (before === THIN_RULE && (match = /^Ran (\d+) tests? in [\d.]+s$/.exec(text))) {
      printed.ran = Number(match[1])
      traceback = undefined
    } else if (
      before === THICK_RULE &&
      (match = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: (.+)/.exec(text))
    ) {
      printed.problems.push({ title: match[1] ?? '', lines: new ErrorLines() })
      traceback = undefined
    } else if (text === THIN_RULE || text === THICK_RULE) {
      if (printed.problems.length === 0) printed.marks = /^[.sxFEu]+$/.exec(before)?.[0]
      traceback = text === THIN_RULE ? printed.problems.at(-1)?.lines : undefined
      isOwn = false
    } else if (printed.problems.length > 0) {
      // `-b` appends what the test printed.
      if (text === 'Stdout:' || text === 'Stderr:') traceback = undefined
      traceback?.add(text)
      isOwn = false
    } else {
      isOwn = takeProgress(printed, text)
    }
    if (isOwn) (printed.span ??= spanOf(line)).last = line.number
    before = text
  }
  if (printed.span && printed.isVerbose)
    yield { format: 'unittest', cases: printed.named, finished: false, spans: [printed.span] }
}

function takeProgress(printed: Printed, text: string): boolean {
  const id = TEST_ID.exec(text)?.[0]
  const starts = id !== undefined && (text === id || text.startsWith(' ... ', id.length))
  if (starts) printed.awaited = id
  if (!printed.awaited) return false
  printed.isVerbose ||= starts && text !== id && id.includes('.')
  const status = STATUS.exec(text)
  if (!status) return starts
  const [, held, reason] = status
  if (held) printed.named.push({ ...factsOf(printed.awaited), outcome: 'passed' })
  else if (reason !== undefined)
    printed.named.push({ ...factsOf(printed.awaited), outcome: 'skipped', message: reason })
  printed.awaited = undefined
  return true
}

function finish({ span, named, problems, marks = '', ran = 0 }: Printed, counts: string, last: number): ConsoleRun {
  const countOf = countsAfterLabels(counts)
  const failures = failuresOf(problems)
  const failed = countOf('failures', 'errors', 'unexpected successes') - (problems.length - failures.length)
  const skipped = countOf('skipped')
  // What a class's or module's hook raised is in the counts, but not among the tests that ran.
  const hooks = failures.concat(named).filter(({ whole, outcome }) => whole && outcome !== 'blind').length
  const seenToPass = named.filter(({ outcome }) => outcome === 'passed').length
  // A skip by a hook or in a subtest is counted but not run either, so without `-v` only the marks show the passes.
  const marked = skipped > 0 && marks.replace(/[^s]/g, '').length === skipped ? marks.replace(/[^.x]/g, '').length : 0
  const passed = Math.max(ran + hooks - failed - skipped, seenToPass, marked + failed <= ran ? marked : 0)
  const cases = fitToTotals(failures.concat(named), { passed: Math.min(passed, ran), failed, skipped })
  return {
    format: 'unittest',
    cases,
    finished: true,
    spans: span ? [{ ...span, last }] : [],
    exitCodes: { empty: [5] },
    findings:
      seenToPass > ran ? [{ reason: 'incomplete', evidence: 'A run of unittest broke off, and the next began' }] : [],
    hints: cases.some(({ outcome, name }) => outcome === 'skipped' && !name) ? [SKIP_HINT] : [],
  }
}
