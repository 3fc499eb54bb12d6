import { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsAfterLabels, totalsOf } from '../../read/console/totals.js'
import { TEST_ID, factsOf, failuresOf, type Problem } from './cases.js'

const THICK_RULE = '='.repeat(70)
const THIN_RULE = '-'.repeat(70)
const STATUS = /(?:^| \.\.\. )(?:(ok|expected failure)|skipped ['"](.*)['"]|FAIL|ERROR|unexpected success)$/
const STARTED = new RegExp(`${TEST_ID.source}(?:$| \\.\\.\\. )`)
const RAN = /^Ran (\d+) tests? in [\d.]+s$/

type UnittestRun = OpenRun<{
  /** Under `-v`, the test whose status is still to come. */
  awaited?: string
  problems: Problem[]
  ran: number
  /** For each test, how many of its subtests were skipped. The summary counts them all. */
  subtestSkips: Map<string, number>
  /** The row of progress marks, if no log broke it. */
  marks: string
}>

const isRunning = ({ own }: UnittestRun): boolean => own.problems.length === 0

export const unittest = lineRunner({
  format: 'unittest',
  exitCodes: { empty: [5] },
  signature: anyOf(RAN, /^test\w* \([\w.]+\) \.\.\. /),
  own: (): UnittestRun['own'] => ({ problems: [], ran: 0, subtestSkips: new Map(), marks: '' }),
  countsWholes: true,
  skipReasonsFlag: '-v',
  rules: [
    { on: /^(OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$/, in: 'ran', then: finish },
    {
      on: RAN,
      starts: true,
      weak: true,
      then(run, [, ran]) {
        run.own.ran = Number(ran)
        run.enter('ran')
      },
    },
    {
      on: /^(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: (.+)/,
      when: (_, before) => before === THICK_RULE,
      weak: true,
      then: ({ own }, [, title = '']) => own.problems.push({ title, lines: new ErrorLines() }),
    },
    {
      on: /^(?:-{70}|={70})$/,
      starts: true,
      weak: true,
      then(run, [rule], before) {
        if (isRunning(run)) run.own.marks = /^[.sxFEu]+$/.exec(before)?.[0] ?? ''
        run.body = rule === THIN_RULE ? run.own.problems.at(-1)?.lines : undefined
      },
    },
    // `-b` appends what the test printed.
    { on: /^Std(?:out|err):$/, weak: true, then: run => (run.body = undefined) },
    { on: /^\S+ \(\w[\w<>-]*\.[\w.<>-]+\) \.\.\. /, when: isRunning, starts: true, then: addProgress },
    { on: /^ {2}(\S+ \([\w.<>-]+\)) [([].* \.\.\. skipped ['"](.*)['"]$/, when: isRunning, then: addSubtestSkip },
    { on: STARTED, when: isRunning, starts: true, weak: true, then: addProgress },
    { on: STATUS, when: run => isRunning(run) && !!run.own.awaited, weak: true, then: addProgress },
  ],
  // It reports on stderr, and Python buffers stdout until it exits.
  close: () => ({ logsMayFollow: true }),
})

function addProgress(run: UnittestRun, { input }: RegExpExecArray): void {
  const id = (run.own.awaited = STARTED.test(input) ? TEST_ID.exec(input)?.[0] : run.own.awaited)
  const [status, held, reason] = STATUS.exec(input) ?? []
  if (!id || !status) return
  if (held) run.add({ ...factsOf(id), outcome: 'passed' })
  else if (reason !== undefined) run.add({ ...factsOf(id), outcome: 'skipped', message: reason })
  run.own.awaited = undefined
}

function addSubtestSkip(run: UnittestRun, [, id = '', message]: string[]): void {
  const before = run.own.subtestSkips.get(id) ?? 0
  if (!before) run.add({ ...factsOf(id), outcome: 'skipped', message })
  run.own.subtestSkips.set(id, before + 1)
  run.own.awaited = undefined
}

function finish(run: UnittestRun, [, verdict, counts = '']: string[]): void {
  const { problems, marks, ran, awaited, subtestSkips } = run.own
  // A real failure comes with its traceback.
  if (verdict === 'FAILED' && problems.length === 0 && !counts.includes('unexpected')) run.facts.mayBeLog = true
  if (run.facts.mayBeLog && awaited) {
    run.enter('')
    return
  }

  const count = countsAfterLabels(counts)
  const failures = failuresOf(problems)
  const cases = (run.facts.cases = failures.concat(run.cases))
  const failed = count('failures', 'errors', 'unexpected successes') - (problems.length - failures.length)
  const skipped = [...subtestSkips.values()].reduce((left, times) => left - times + 1, count('skipped'))
  // What a class's or module's hook raised is in the counts, but not among the tests that ran.
  const hooks = cases.filter(({ whole, outcome }) => whole && outcome !== 'blind').length
  const seenToPass = totalsOf(cases).passed
  // A skip by a hook or in a subtest is counted but not run either, so without `-v` only the marks show the passes.
  const marked = skipped > 0 && marks.replace(/[^s]/g, '').length === skipped ? marks.replace(/[^.x]/g, '').length : 0
  const passed = Math.max(ran + hooks - failed - skipped, seenToPass, marked + failed <= ran ? marked : 0)
  run.finish({ passed: Math.min(passed, ran), failed, skipped })
  if (seenToPass > ran) run.stop('A run of unittest broke off, and the next began')
}
