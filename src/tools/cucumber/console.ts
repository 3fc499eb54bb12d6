import { ErrorLines } from '../../read/console/error-lines.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { unnamed, type ReadCase, type CaseError } from '../../read/reading.js'
import { RubyErrors } from './ruby-errors.js'
import { UNDEFINED_STEP } from './undefined-step.js'

class Own {
  readonly ruby = new RubyErrors()
  readonly failing: Scenario[] = []
  /** By their place, the scenarios that failed an attempt and are not listed as failed. */
  readonly retried = new Map<string, Scenario>()
  readonly listed = new Set<string>()
  /** The lines with which the pretty format begins each scenario. */
  readonly begun = new Set<string>()
  /** How many headings of features were printed. A scenario is retried under the same one. */
  headings = 0
}
type CucumberRun = OpenRun<Own>
type Scenario = Pick<ReadCase, 'name' | 'suite' | 'file' | 'line'>

const SCENARIOS = /^\d+ scenarios?(?: \(\d+ \w+(?:, \d+ \w+)*\))?$/
/** Cucumber.js before 13. */
const ISSUE = /^\d+\) Scenario: (.*?)(?: \(attempt \d+(, retried)?\))? # (\S+):(\d+)$/
const LISTED = /^ {2,}\d+\) (.*?)(?:, after \d+ attempts)? # (\S+):(\d+)$/
const FAILING = /^cucumber (?:-p \S+ )*(\S+):(\d+)(?: # [^:]+: (.*))?$/

const placeOf = (name = '', file = '', line = ''): Scenario => ({ name, suite: file, file, line: Number(line) })

export const cucumber = lineRunner<Own>({
  format: 'Cucumber',
  signature: /^(?:\d+ scenarios?(?: \(|$)|Feature: |\d+\) Scenario: )/,
  own: () => new Own(),
  rules: [
    { on: /^\d+ steps?(?: \(.*\))?$/, when: (_, before) => SCENARIOS.test(before), then: finish },
    { on: SCENARIOS, starts: true, weak: true, then: run => run.enter('summary') },
    { on: /^\d+ hooks? \(\d+ \w+.*\)$/, starts: true, weak: true },
    { on: /^\d+m ?[\d.]+s\b/, in: END },
    { on: /^\d+ features? passed, /, when: ({ own }) => !own.begun.size, endsOpenRun: true },
    // behave puts the feature's place on this line too.
    { on: /^Feature: [^#]*$/, starts: true, weak: true, then: ({ own }) => own.headings++ },
    { on: /^ +(?:Scenario|Example)\b.*# \S+\.feature:\d+$/, in: '', then: beginScenario },
    { on: ISSUE, starts: true, then: addIssue },
    {
      on: /^(Failed|Ambiguous|Undefined|Pending) (scenarios|hooks):$/,
      starts: true,
      weak: true,
      then: (run, [, status = '', what]) => run.enter(what === 'hooks' ? what : status),
    },
    { on: LISTED, when: ({ section }) => section !== '', then: addListed },
    { on: /^(Failing|Flaky) Scenarios:$/, starts: true, weak: true, then: (run, [, kind = '']) => run.enter(kind) },
    {
      on: FAILING,
      in: 'Failing',
      then: ({ own }, [, file, line, name]) => own.failing.push(placeOf(name, file, line)),
    },
  ],
  otherwise(run, text) {
    if (!run.body) run.own.ruby.add(text)
    else if (/^\S/.test(text)) run.body = undefined
    else run.body.add(text)
  },
  close: ({ cases, own }) => ({ cases: cases.concat(rubyCases(own), flakes(own)) }),
})

function beginScenario({ own }: CucumberRun, [line]: RegExpExecArray): void {
  own.begun.add(`${line} ${own.headings}`)
  own.ruby.add(line)
}

function errorOf(text: string): CaseError {
  const lines = new ErrorLines()
  for (const line of text.split('\n')) lines.add(line)
  return lines.error
}

function addIssue(run: CucumberRun, [, name, retried, file = '', line = '']: string[]): void {
  const place = placeOf(name, file, line)
  run.enter('issues')
  if (retried) {
    run.own.retried.set(`${file}:${line}`, place)
    return
  }
  run.own.listed.add(`${file}:${line}`)
  run.entry(({ text }) => {
    const [, mark, words = ''] = /^([✖×?]) .*\n((?:(?: .*)?\n)*)/m.exec(`${text}\n`) ?? []
    if (mark !== '?') return { ...place, outcome: 'failed', ...errorOf(words) }
    return words.includes('Undefined.')
      ? { ...place, ...UNDEFINED_STEP }
      : { ...place, outcome: 'skipped', message: 'pending' }
  })
}

function addListed(run: CucumberRun, [, name, file, line]: string[]): void {
  const place = placeOf(name, file, line)
  const { section } = run
  run.entry(({ text }) => {
    if (section === 'Undefined') return { ...place, ...UNDEFINED_STEP }
    if (section === 'Pending') return { ...place, outcome: 'skipped', message: 'pending' }
    if (section === 'hooks') return { ...place, outcome: 'failed', whole: true, ...errorOf(text) }
    // The step comes first.
    return { ...place, outcome: 'failed', ...errorOf(text.replace(/.*\n?/, '')) }
  })
}

function rubyCases({ failing, ruby: { failures, skips } }: Own): ReadCase[] {
  return [
    ...failing.map((place, index): ReadCase => {
      const error = failures.length === failing.length ? failures[index]?.error : undefined
      return { ...place, outcome: 'failed', ...(error ?? { message: '', causeUnknown: true }) }
    }),
    ...skips.map(({ error }): ReadCase => ({ name: '', suite: '', outcome: 'skipped', message: error.message })),
  ]
}

const flakes = ({ retried, listed }: Own): ReadCase[] =>
  [...retried].flatMap(([key, place]) => (listed.has(key) ? [] : { ...place, outcome: 'passed', flaky: true }))

function finish(run: CucumberRun, _: string[], scenarios: string): void {
  const count = countsBeforeLabels(scenarios)
  // An outline may have no example that ran, so only plain scenarios are compared.
  if ([...run.own.begun].filter(line => /^ +Scenario:/.test(line)).length > count('scenario', 'scenarios'))
    run.stop('A run of Cucumber broke off, and the next began')
  const unlisted = count('undefined') - run.cases.filter(({ outcome }) => outcome === 'blind').length
  const facts = { name: '', suite: '' }
  run.add(unnamed(unlisted, { ...facts, ...UNDEFINED_STEP }))
  run.add(unnamed(count('flaky'), { ...facts, outcome: 'passed', flaky: true }))
  run.finish({
    passed: count('passed', 'flaky'),
    failed: count('failed', 'ambiguous', 'undefined'),
    skipped: count('skipped', 'pending'),
  })
}
