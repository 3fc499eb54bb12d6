import type { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { failedWhole, placeAt, endedBy, type ReadCase } from '../../read/reading.js'
import { matchingLines } from '../../text/output.js'
import { errorIn } from '../unittest/error-text.js'

interface Own {
  /** Its place where the format shows that, else its name. */
  scenario: string
  errors: Map<string, ErrorLines>
  /** They are printed apart from their scenarios. */
  hookErrors: ErrorLines[]
}
type BehaveRun = OpenRun<Own>

const SKIP = /\bbehave: ?SKIP Scenario (.+?): (.+)/

export const behave = lineRunner<Own>({
  format: 'behave',
  signature: /^(?:USING RUNNER: behave|Feature: .* # \S+:\d+$|\d+ scenarios? passed, \d+ failed)/,
  opens: /^USING RUNNER: behave/,
  own: () => ({ scenario: '', errors: new Map(), hookErrors: [] }),
  rules: [
    { on: /^Feature: .* # \S+:\d+$/, starts: true, then: run => run.enter('') },
    // Cucumber's features look the same until its summary.
    { on: /^\d+ scenarios? \(/, when: ({ opening }) => !opening, weak: true, endsOpenRun: true },
    { on: /^Feature: /, starts: true, weak: true, then: run => run.enter('') },
    { on: /^ +(?:Scenario|Example)[ \w]*: (.*?)(?: # (\S+:\d+))?$/, in: '', weak: true, then: beginScenario },
    {
      on: /^HOOK-ERROR in \S+: (.*)/,
      starts: true,
      then: (run, [, error]) => run.own.hookErrors.push(run.collect(error)),
    },
    {
      on: /^ *(?:ASSERT FAILED|Assertion Failed|ERROR|Traceback \(most recent call last\)):/,
      in: '',
      when: ({ body, own }) => !body && !own.errors.has(own.scenario),
      weak: true,
      then: (run, { input }) => run.own.errors.set(run.own.scenario, run.collect(input)),
    },
    {
      on: /^ *Captured \w+:$|^CAPTURED |^----|^ABORTED| # (?:None|\S+\.py:\d+)$/,
      weak: true,
      then: run => run.enter(run.section),
    },
    { on: /^(?:Failing|Errored) scenarios:$/, starts: true, weak: true, then: run => run.enter('failing') },
    { on: /^ {2}(\S+):(\d+) {2}(.*)/, in: 'failing', then: addFailure },
    { on: /^\d+ (?:feature|rule)s? passed, \d+ failed/, starts: true, weak: true, then: run => run.enter('summary') },
    { on: /^\d+ scenarios? (passed, \d+ failed.*)/, in: 'summary', then: finish },
    { on: /^(?:\d+ steps? passed, |Took \d+m)/, in: END },
  ],
  // The reason of a skip is only in its log, on stderr.
  afterwards(runs, output) {
    const logged = matchingLines(output, SKIP)
    const explained = (found: ReadCase): ReadCase => {
      const next = found.outcome === 'skipped' ? logged.next() : undefined
      const [, name, message] = (next && !next.done && SKIP.exec(next.value)) || []
      return name ? { outcome: 'skipped', name, suite: '', message } : found
    }
    return runs.map(run => ({ ...run, cases: run.cases.map(explained) }))
  },
})

function beginScenario(run: BehaveRun, [, name = '', place]: string[]): void {
  run.enter('')
  run.own.scenario = place ?? name.trim()
}

function addFailure(run: BehaveRun, [, file = '', line = '', title = '']: string[]): void {
  const { errors, hookErrors } = run.own
  const name = title.trim()
  const text = (errors.get(`${file}:${line}`) ?? errors.get(name) ?? hookErrors.shift())?.text
  const facts = { name, suite: file, ...placeAt(file, line), outcome: 'failed' } as const
  const certain = /^(?:ASSERT FAILED|Assertion Failed)/.test(text ?? '')
  run.add(text ? { ...facts, ...errorIn(text), certain } : endedBy(facts, undefined))
}

function finish(run: BehaveRun, { input }: RegExpExecArray): void {
  const count = countsBeforeLabels(input.replace(/ scenarios?/, '').replaceAll('_', ' '))
  for (const { text } of run.own.hookErrors) run.add(failedWhole('hook', errorIn(text)))
  if (count('untested') > 0) run.stop(`behave left ${count('untested')} scenarios untested`)
  run.finish({
    passed: count('passed'),
    failed: count('failed', 'error', 'hook error', 'cleanup error'),
    skipped: count('skipped'),
  })
}
