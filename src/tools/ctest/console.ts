import { onEachPipe } from '../../read/console/each-pipe.js'
import type { Line } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun, Span } from '../../read/console/reader.js'
import { spanOf } from '../../read/console/span.js'
import type { ReadCase } from '../../read/reading.js'
import { NOT_ITS_OWN_END, ProgramLog } from '../../read/console/program-log.js'

const PROJECT = /^Test project (?:\/|[A-Z]:)/
const START = /^ +Start +(\d+): /
/** A signal that ctest has no word of its own for is described before the stars: `Subprocess aborted***Exception:`. */
const RESULT =
  /^ *(?:\d+\/(\d+) +)?(?:Test|MemCheck) +#(\d+): (.*?[^.]) \.*(?: {3}(Passed)|(?<=\.)([\w -]{1,40})\*{3}|\*{3}(.*))/
const SUMMARY = /^\d+% tests passed(?:, \d+ tests? failed)? out of \d+/
/** With `-V`, each line of a test's output starts with the test's number. */
const VERBOSE = /^(\d+): (?!Test command: |Working Directory: |Test timeout computed|Environment variables)(.*)/
const NOT_STARTED = /^(?:Failed test dependencies: (\S+)|Could not find executable .*)/
const OWN = /^(?:test \d+$|Errors while running CTest)/

interface Test {
  name?: string
  /** `Passed`, or the words beside the stars. */
  status?: string
  log: ProgramLog
  hasFailedBefore: boolean
  obstacle?: RegExpExecArray
}

class Run {
  private readonly tests = new Map<string, Test>()
  private current?: Test
  private planned = 0
  private isVerbose = false

  constructor(private readonly span: Span) {}

  add({ text, number }: Line): void {
    let match
    if ((match = START.exec(text))) {
      const earlier = this.tests.get(match[1] ?? '')
      const hasFailedBefore = earlier !== undefined && (earlier.hasFailedBefore || earlier.status !== 'Passed')
      this.tests.set(match[1] ?? '', (this.current = { log: new ProgramLog(), hasFailedBefore }))
    } else if ((match = RESULT.exec(text))) {
      const [, planned = this.planned, id = '', name, passed, signal, status = ''] = match
      this.planned = Number(planned)
      this.tests.set(id, (this.current = this.tests.get(id) ?? { log: new ProgramLog(), hasFailedBefore: false }))
      Object.assign(this.current, {
        name,
        status: passed ?? signal ?? status.replace(/[\d.]{1,12} sec$/, '').trimEnd(),
      })
    } else if (this.current && !this.current.status && (match = NOT_STARTED.exec(text))) {
      this.current.obstacle = match
    } else if (this.isVerbose && (match = VERBOSE.exec(text))) {
      this.tests.get(match[1] ?? '')?.log.add(match[2] ?? '')
    } else if (!SUMMARY.test(text)) {
      this.isVerbose ||= text === 'Constructing a list of tests'
      if (this.current?.status && !this.isVerbose && !OWN.test(text)) this.current.log.add(text)
      return
    }
    this.span.last = number
  }

  read(hasSummary: boolean): ConsoleRun {
    const ended = [...this.tests.values()].filter(({ status }) => status)
    const byName = new Map(ended.map(test => [test.name, test]))
    const showsLogs = this.isVerbose || ended.some(({ log }) => log.error.message)
    const cases = ended.map(test => caseOf(test, showsLogs, byName.get(test.obstacle?.[1])))
    const evidence = `ctest ran ${ended.length} of ${this.planned} tests`
    const hints = []
    if (cases.some(found => found.outcome === 'failed' && found.causeUnknown)) {
      hints.push('ctest hides why a test failed. Add `--output-on-failure`.')
    }
    if (!this.isVerbose && ended.some(({ status }) => status === 'Skipped')) {
      hints.push('ctest hides why a test was skipped. Add `--output-junit`, or `-V`.')
    }
    return {
      format: 'ctest',
      cases,
      findings: ended.length < this.planned ? [{ reason: 'incomplete', evidence }] : [],
      finished: hasSummary || this.tests.size === 0,
      spans: [this.span],
      exitCodes: { failure: [8], empty: [8] },
      hints,
    }
  }
}

function caseOf(
  { name = '', status = '', log, hasFailedBefore, obstacle }: Test,
  showsLogs: boolean,
  fixture?: Test,
): ReadCase {
  const facts = { name, suite: '' }
  if (status === 'Passed') return { ...facts, outcome: 'passed', ...(hasFailedBefore && { flaky: true }) }
  if (status === 'Not Run (Disabled)') return { ...facts, outcome: 'skipped', message: 'Disabled' }
  if (status === 'Skipped') return { ...facts, outcome: 'skipped', message: log.error.message }
  if (obstacle && !obstacle[1]) return { ...facts, outcome: 'blind', reason: 'missing-tool', message: obstacle[0] }
  const error = (fixture?.log ?? log).error
  if (NOT_ITS_OWN_END.test(status)) return { ...facts, outcome: 'failed', message: status, trace: '' }
  // Where logs are shown, a test with none failed in silence, and the errors in the output are other tests'.
  return { ...facts, outcome: 'failed', ...(error.message ? error : { message: status, causeUnknown: !showsLogs }) }
}

function* runsOf(lines: Iterable<Line>): Generator<ConsoleRun> {
  let run: Run | undefined
  for (const line of lines) {
    if (PROJECT.test(line.text)) {
      if (run) yield run.read(false)
      run = new Run(spanOf(line))
    }
    run?.add(line)
    if (run && SUMMARY.test(line.text)) {
      yield run.read(true)
      run = undefined
    }
  }
  if (run) yield run.read(false)
}

export const ctest: ConsoleReader = { signature: PROJECT, read: onEachPipe(runsOf) }
