import { FailedChecks } from '../../read/console/failed-checks.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { placeAt, type ReadCase } from '../../read/reading.js'

const START = /^Randomness seeded to: \d+$/
const BANNER = /^\S.{0,200} is a Catch2? v\d[\w.-]* host application\.$/
const ALL_PASSED = /^All tests passed \(\d+ assertions? in (\d+) test cases?\)/
const TOTALS = /^test cases: +\d+ \| .*/
const NO_TESTS = /^No tests ran$/
const BAR = /^={79,80}$/
/** The compact reporter gives each check a line, and names no test. */
const COMPACT = /^(\S+):(\d+): (failed|skipped): (.*)/

interface Own {
  checks: FailedChecks
  test: string
}

export const catch2 = lineRunner<Own>({
  format: 'Catch2',
  signature: anyOf(START, /^Run with -\? for options$/, ALL_PASSED, TOTALS, NO_TESTS),
  opens: anyOf(START, BANNER),
  own: () => ({ checks: new FailedChecks(), test: '' }),
  rules: [
    { on: BANNER, when: ({ opening }) => START.test(opening) },
    { on: /^-{79}$/, then: run => run.enter(run.section === 'title' ? 'place' : 'title') },
    {
      on: /^\S.*/,
      in: 'title',
      when: (_, before) => before.startsWith('-----'),
      then: ({ own }, [name]) => (own.test = name),
    },
    {
      on: /^\.{79}$/,
      in: 'place',
      then(run) {
        run.enter('')
        run.body = run.own.checks.logOf(run.own.test)
      },
    },
    { on: /^(\S+)[:(](\d+)\)?: SKIPPED:$/, then: skip },
    { on: /^ +(SIG[A-Z]+ - .*)/, when: (_, before) => before.endsWith('condition:'), then: crash },
    { on: COMPACT, starts: true, weak: true, then: compactCheck },
    {
      on: ALL_PASSED,
      starts: true,
      then(run, [, passed]) {
        // Version 2 prints nothing else, so this one line is a whole run.
        run.facts.mayBeLog = false
        run.finish({ passed: Number(passed), failed: 0 })
      },
    },
    { on: NO_TESTS, starts: true, when: (_, before) => BAR.test(before), then: run => run.finish() },
    { on: TOTALS, starts: true, then: finish },
    {
      on: /^assertions: .*/,
      in: END,
      // Version 2 exits with the number of failed checks.
      then: ({ facts }, [counts]) =>
        facts.exitCodes?.failure?.push(Math.min(255, countsBeforeLabels(counts)('failed'))),
    },
    { on: BAR, then: run => run.enter('') },
  ],
  exitCodes: { empty: [2, 4] },
  close: ({ own, cases }) => ({ cases: [...own.checks.cases, ...cases] }),
})

function skip(run: OpenRun<Own>, [, file, line]: string[]): void {
  const facts = { name: run.own.test, suite: '', ...placeAt(file, line) }
  run.entry(({ text }) => ({
    outcome: 'skipped',
    ...facts,
    message: text.replace(/^explicitly with messages?:\s+/, ''),
  }))
}

function crash(run: OpenRun<Own>, [text = '', signal = '']: string[]): void {
  run.body?.add(text)
  run.stop(`Catch2 ended at ${signal}`)
}

function compactCheck(run: OpenRun<Own>, [, file, line, result, words = '']: string[]): void {
  const thrown = /^unexpected exception with message: '(.*?)'(?:;|$)/.exec(words)?.[1]
  const facts = { name: '', suite: '', file, line: Number(line) }
  const failure: ReadCase = { outcome: 'failed', ...facts, message: thrown ?? words, certain: !thrown }
  run.add(result === 'skipped' ? { outcome: 'skipped', ...facts, message: words.replace(/^'|'$/g, '') } : failure)
  run.facts.hints = ['The compact reporter of Catch2 names no test.']
}

function finish(run: OpenRun<Own>, [summary = '']: string[]): void {
  const count = countsBeforeLabels(summary)
  run.facts.exitCodes = { failure: [42], empty: [2, 4] }
  run.finish({
    passed: count('passed'),
    failed: count('failed') - run.own.checks.terminated,
    skipped: count('skipped', 'failed as expected'),
  })
}
