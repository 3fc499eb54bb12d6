import { lineRunner } from '../../read/console/line-runner.js'
import { OpenRun } from '../../read/console/open-run.js'
import { NOT_ITS_OWN_END, ProgramLog } from '../../read/console/program-log.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { hasLostCause, type ReadCase } from '../../read/reading.js'

const PROJECT = /^Test project (?:\/|[A-Z]:)/
/** A signal that ctest has no word of its own for is described before the stars: `Subprocess aborted***Exception:`. */
const RESULT =
  /^ *(?:\d+\/(\d+) +)?(?:Test|MemCheck) +#(\d+): (.*?[^.]) \.*(?: {3}(Passed)|(?<=\.)([\w -]{1,40})\*{3}|\*{3}(.*))/
/** With `-V`, each line of a test's output starts with the test's number. */
const VERBOSE = /^(\d+): (?!Test command: |Working Directory: |Test timeout computed|Environment variables)(.*)/

interface CtestTest {
  name?: string
  /** `Passed`, or the words beside the stars. */
  status?: string
  log: ProgramLog
  hasFailedBefore: boolean
  obstacle?: RegExpExecArray
}

export const ctest = lineRunner({
  format: 'ctest',
  exitCodes: { failure: [8], empty: [8] },
  signature: PROJECT,
  opens: PROJECT,
  own: (): { tests: Map<string, CtestTest>; started?: CtestTest } => ({ tests: new Map() }),
  body: /^(?!test \d+$|Errors while running CTest)/,
  rules: [
    { on: /^Constructing a list of tests$/, then: run => run.enter('verbose') },
    { on: VERBOSE, in: 'verbose', then: ({ own }, [, id = '', text = '']) => own.tests.get(id)?.log.add(text) },
    {
      on: /^ +Start +(\d+): /,
      then(run, [, id = '']) {
        const earlier = run.own.tests.get(id)
        const hasFailedBefore = earlier !== undefined && (earlier.hasFailedBefore || earlier.status !== 'Passed')
        run.own.tests.set(id, (run.own.started = { log: new ProgramLog(), hasFailedBefore }))
        run.body = undefined
      },
    },
    {
      on: /^(?:Failed test dependencies: (\S+)|Could not find executable .*)/,
      when: ({ own }) => !!own.started,
      then: ({ own }, obstacle) => Object.assign(own.started ?? {}, { obstacle }),
    },
    {
      on: RESULT,
      then(run, [, planned, id = '', name, passed, signal, words = '']) {
        const status = passed ?? signal ?? words.replace(/[\d.]{1,12} sec$/, '').trimEnd()
        const test = { log: new ProgramLog(), hasFailedBefore: false, ...run.own.tests.get(id), name, status }
        run.own.tests.set(id, test)
        run.own.started = undefined
        run.planned = Number(planned ?? run.planned)
        if (run.section !== 'verbose') run.body = test.log
      },
    },
    { on: /^\d+% tests passed(?:, \d+ tests? failed)? out of \d+/, then: finish },
  ],
  close: run => (run.totals ? {} : resultsOf(run)),
})

function finish(run: OpenRun<{ tests: Map<string, CtestTest> }>): void {
  Object.assign(run.facts, resultsOf(run))
  run.finish()
}

function resultsOf({ own: { tests }, section }: OpenRun<{ tests: Map<string, CtestTest> }>): Partial<ConsoleRun> {
  const ended = [...tests.values()].filter(({ status }) => status)
  const byName = new Map(ended.map(test => [test.name, test]))
  const showsLogs = section === 'verbose' || ended.some(({ log }) => log.error.message)
  const cases = ended.map(test => caseOf(test, showsLogs, byName.get(test.obstacle?.[1])))
  const hints = []
  if (cases.some(hasLostCause)) hints.push('ctest hides why a test failed. Add `--output-on-failure`.')
  if (section !== 'verbose' && ended.some(({ status }) => status === 'Skipped'))
    hints.push('ctest hides why a test was skipped. Add `--output-junit`, or `-V`.')
  // With no test to run it prints no summary.
  return { cases, hints, ...(tests.size === 0 && { finished: true }) }
}

function caseOf(test: CtestTest, showsLogs: boolean, fixture?: CtestTest): ReadCase {
  const { name = '', status = '', log, hasFailedBefore, obstacle } = test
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
