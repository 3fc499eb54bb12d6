import { groupBy } from '../../model/group-by.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { passagesIn } from '../../read/console/load-error.js'
import type { OpenRun } from '../../read/console/open-run.js'
import { countsAfterLabels, type CountOf } from '../../read/console/totals.js'
import { unnamed, type ReadCase } from '../../read/reading.js'
import type { Output } from '../../text/output.js'
import { unittest } from '../unittest/console.js'
import { errorIn } from '../unittest/error-text.js'

type Regrtest = OpenRun<{ failedFiles: string[]; passedFiles: number; tests?: CountOf }>

const START = /^\d+:\d\d:\d\d (?:load avg: [\d.]+ )?Run (?:\d+ )?tests? (?:sequentially|in parallel)/
const HEADING = /^== Tests result: .* ==$/

/** The runner of CPython's own tests. */
export const regrtest = lineRunner<Regrtest['own']>({
  format: 'regrtest',
  signature: /^(?:\d+:\d\d:\d\d (?:load avg: [\d.]+ )?Run |== Tests result: )/,
  exitCodes: { failure: [2, 3], empty: [4] },
  own: () => ({ failedFiles: [], passedFiles: 0 }),
  rules: [
    // A rerun of the failures begins in the same way.
    { on: START, starts: true, then: ({ facts }) => (facts.hasOpening = true) },
    {
      on: /^(\S+) skipped -- (.+)/,
      then: (run, [, name = '', message]) => run.add({ outcome: 'skipped', name, suite: name, whole: true, message }),
    },
    { on: HEADING, starts: true, then: beginSummary },
    {
      on: /^\d+ (?:re-run )?tests? ?(.*):$/,
      when: ({ section }) => section !== '',
      then: (run, [, what = '']) => run.enter(what || 'summary'),
    },
    { on: /^ {4}(\S.*)/, in: 'failed', then: ({ own }, [, names = '']) => own.failedFiles.push(...names.split(/ +/)) },
    { on: /^(?:All )?(\d+) tests? OK\.$/, then: ({ own }, [, files]) => (own.passedFiles = Number(files)) },
    {
      on: /^Total tests: (.*)/,
      then: ({ own }, [, counts = '']) => (own.tests = countsAfterLabels(counts.replace(/ (?=[a-z])/g, ', '))),
    },
    { on: /^(?:Tests r|R)esult: (.+)/, when: ({ section }) => section !== '', then: finish },
  ],
  afterwards(runs, output) {
    const told = groupBy([...verboseFailures(output), ...tracebacks(output)], ({ suite }) => fileOf(suite))
    return runs.map(run => {
      const named = run.cases.flatMap(
        found => (found.outcome === 'failed' && found.name && told.get(found.name)) || found,
      )
      // A file's failures take the place of as many that were known only by their number, or taken for passes.
      let surplus = named.length - run.cases.length
      const isSpare = ({ name, outcome }: ReadCase): boolean => !name && outcome !== 'skipped' && surplus-- > 0
      const kept = named.toReversed().filter(found => !isSpare(found))
      return { ...run, cases: kept.reverse() }
    })
  },
})

const fileOf = (suite: string): string => suite.replace(/^test\./, '').split('.', 1)[0] ?? ''

/** Under `-v` and `-W`. A rerun prints them again. */
function verboseFailures(output: Output): ReadCase[] {
  const failures = unittest.read(output).flatMap(({ cases }) => cases.filter(({ outcome }) => outcome === 'failed'))
  return [...new Map(failures.map(found => [`${found.suite} ${found.name}`, found])).values()]
}

/** Otherwise a file's only failure is told on stderr. */
const tracebacks = (output: Output): ReadCase[] =>
  passagesIn(output, /^test (\S+) (?:failed|crashed) -- (?=Traceback )/, /./).map(
    ({ opening: [lead, name = ''], error }) => {
      return { outcome: 'failed', name, suite: name, ...errorIn(error.text.slice(lead.length)) }
    },
  )

/** After a rerun, only the second summary holds. */
function beginSummary(run: Regrtest): void {
  run.own.failedFiles = []
  run.enter('summary')
}

/** Its total of failures leaves out errors, and still holds those that a rerun mended. */
function finish(run: Regrtest, [line, result = '']: RegExpExecArray): void {
  const { failedFiles, passedFiles, tests } = run.own
  const skippedFiles = run.cases.length
  for (const name of failedFiles) run.add({ outcome: 'failed', name, suite: name, message: '', causeUnknown: true })
  const [failures, skipped] = [tests?.('failures') ?? 0, tests?.('skipped') ?? 0]
  const isMended = result.endsWith('then SUCCESS')
  const failed = Math.max(failedFiles.length, isMended ? 0 : failures)
  if (isMended) run.add(unnamed(failures, { outcome: 'passed', name: '', suite: '', flaky: true }))
  if (/INTERRUPTED|WORKER BUG/.test(result)) run.stop(line)
  if (result.includes('ENV CHANGED')) run.facts.otherCause = line
  const passed = tests ? Math.max(0, tests('run') - failed - skipped) : passedFiles
  run.finish({ passed, failed, skipped: skipped + skippedFiles })
}
