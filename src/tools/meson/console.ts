import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { ProgramLog } from '../../read/console/program-log.js'
import { anyOf } from '../../read/console/reader.js'
import { countsAfterLabels } from '../../read/console/totals.js'
import { hasLostCause, lacksReason, type ReadCase } from '../../read/reading.js'

const RESULT =
  /^ *(\d+)\/(\d+) (\S.*?) (OK|FAIL|SKIP|IGNORED|TIMEOUT|INTERRUPT|ERROR|EXPECTEDFAIL|UNEXPECTEDPASS|RUNNING)(?: {2,}\d+\.\d\ds *(.*)| {7,})$/
const FIRST_COUNT = /^Ok: {10,}\d+ *$/
const COUNT = /^(?:Expected Fail|Fail|Unexpected Pass|Skipped|Ignored|Timeout): +\d+ *$/

const CAUSE_HINT = 'meson hides why a test failed. Add `--print-errorlogs`.'
const SKIP_HINT = 'meson hides why a test was skipped. Add `-v`, or name its `testlog.junit.xml` in `reports`.'

interface MesonTest {
  name: string
  result: string
  ending: string
  log?: ProgramLog
}

type MesonRun = OpenRun<{ tests: Map<string, MesonTest>; last?: MesonTest }>

export const meson = lineRunner({
  format: 'meson test',
  signature: anyOf(RESULT, FIRST_COUNT),
  own: (): MesonRun['own'] => ({ tests: new Map() }),
  body: /^(?!std(?:out|err):$|Listing only the last )/,
  rules: [
    {
      on: /^[―-]{10,} (?:✀ |8<) [―-]{10,}$/,
      then(run) {
        run.enter('log')
        if (run.own.last) run.body = run.own.last.log = new ProgramLog()
      },
    },
    { on: /^[―-]{78}$/, in: 'log', then: run => run.enter('') },
    { on: RESULT, in: '', starts: true, then: note },
    { on: FIRST_COUNT, in: '', starts: true, then: count },
    { on: COUNT, in: END, then: count },
  ],
  close({ own }) {
    const cases = [...own.tests.values()].flatMap(caseOf)
    const hints = [cases.some(hasLostCause) ? CAUSE_HINT : [], cases.some(lacksReason) ? SKIP_HINT : []]
    return { cases, hints: hints.flat() }
  },
})

/** A test is listed again under "Summary of Failures", and with `-v` when it starts. */
function note(run: MesonRun, [, id = '', planned, name = '', result = '', ending = '']: string[]): void {
  const { own } = run
  own.last = { ...own.tests.get(id), name: name.trim(), result, ending }
  own.tests.set(id, own.last)
  run.planned = Number(planned)
}

function count(run: MesonRun, [line]: string[]): void {
  const countOf = countsAfterLabels((run.counts += `${line},`))
  const interrupted = [...run.own.tests.values()].filter(({ result }) => result === 'INTERRUPT').length
  run.finish({
    passed: countOf('Ok'),
    failed: countOf('Fail', 'Unexpected Pass', 'Timeout') - interrupted,
    skipped: countOf('Skipped', 'Ignored', 'Expected Fail'),
  })
}

function caseOf({ name, result, ending, log }: MesonTest): ReadCase | [] {
  const facts = { name, suite: '' }
  if (result === 'RUNNING' || result === 'INTERRUPT') return []
  if (result === 'OK') return { outcome: 'passed', ...facts }
  if (result === 'EXPECTEDFAIL') return { outcome: 'skipped', ...facts, message: 'Expected to fail' }
  if (result === 'SKIP' || result === 'IGNORED') return { outcome: 'skipped', ...facts, message: log?.error.message }
  if (result === 'UNEXPECTEDPASS') return { outcome: 'failed', ...facts, message: 'Unexpected pass', certain: true }
  if (result === 'TIMEOUT') return { outcome: 'failed', ...facts, message: 'Timeout' }
  const isOwnEnd = log?.error.message && !/SIG(?:KILL|TERM|SEGV)/.test(ending)
  return { outcome: 'failed', ...facts, ...(isOwnEnd ? log.error : { message: ending, causeUnknown: !log }) }
}
