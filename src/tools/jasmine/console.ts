import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels, outOf, type Totals } from '../../read/console/totals.js'
import { unnamed, failedWhole } from '../../read/reading.js'
import { withBeforeAllErrors } from './before-all.js'

type JasmineRun = OpenRun<{
  hasBegun: boolean
  hasTwoReporters: boolean
  suiteErrors: number
  notApplicable: number
  /** The specs' marks since a row of them ran into `Started`, which is the next run's or a spec's log. */
  laterMarks?: number
}>

const SEED = /Randomized with seed \d+$/
const FOCUS = 'fit() or fdescribe() was found'
/** The summary of jasmine-spec-reporter. */
const EXECUTED = /^Executed (\d+) of (\d+) specs?\b.* in \d.*/

export const jasmine = lineRunner<JasmineRun['own']>({
  format: 'Jasmine',
  signature: /^(?:(?:Jasmine s|S)tarted$|\d+ specs?, \d+ failure|Executed \d+ of \d+ spec)/,
  exitCodes: { failure: [3], empty: [2] },
  own: () => ({ hasBegun: false, hasTwoReporters: false, suiteErrors: 0, notApplicable: 0 }),
  body: /^(?: {2}- |(?= )(?! {2}(?:Message|Stack):$))(.*)/,
  rules: [
    {
      on: /^Started$/,
      when: (_, before) => SEED.test(before) || /^[.*F]+$/.test(before),
      starts: true,
      endsOpenRun: true,
      then: begin,
    },
    // test-unit prints the same word.
    {
      on: /^Started$/,
      when: ({ own }, before) => !own.hasBegun && !before.startsWith('Loaded suite '),
      starts: true,
      endsOpenRun: true,
      weak: true,
    },
    {
      on: /^Jasmine started$/,
      when: (_, before) => before === 'Started',
      then: run => (run.own.hasTwoReporters = true),
    },
    { on: /^Jasmine started$/, starts: true, endsOpenRun: true, then: begin },
    { on: /^[.*F]+Started$/, in: '', then: startAgain },
    {
      on: /^[.*F]+$/,
      in: '',
      when: ({ own }) => own.laterMarks !== undefined,
      then: ({ own }, [marks]) => (own.laterMarks = (own.laterMarks ?? 0) + marks.length),
    },
    { on: /^[.*F]+$|^[.*F]{2,}[^.*F /]/, in: '', when: (_, before) => before === 'Started', then: begin },
    { on: EXECUTED, in: 'repeat', then: run => run.enter(END) },
    { on: /^/, in: 'repeat', weak: true, then: (run, { input }) => noteFocus(run, input) },
    {
      on: /^(Failures|Pending):$|^\* +(Failures|Pending|Errors) +\*$/,
      weak: true,
      then: (run, [, own, boxed = '']) => run.enter(own ?? boxed),
    },
    { on: /^\d+\) (.*)/, in: ['Failures', 'Pending'], weak: true, then: addSpec },
    { on: /^\d+\) (.*)/, in: 'Errors', weak: true, then: addSuiteError },
    { on: /^Suite error: (.*)/, then: addSuiteError },
    { on: /^ {2}Debug logs:$/, weak: true, then: run => run.enter(run.section) },
    { on: /^(\d+) specs? not applicable because: (.*)/, then: addNotApplicable },
    {
      on: /^Ran (\d+) of (\d+) specs?$/,
      starts: true,
      weak: true,
      then: (run, [, ran, all]) => (run.facts.deselected = Number(all) - Number(ran)),
    },
    { on: /^\d+ specs?, \d+ failures?(?:, \d+ pending specs?)?$/, starts: true, then: readSummary },
    { on: /^No specs found$/, then: run => finish(run, {}) },
    { on: EXECUTED, starts: true, then: readSpecReporterSummary },
    {
      on: /^(?:Finished in [\d.]+ seconds?$|Ran in parallel with |Incomplete: )/,
      in: END,
      then: (run, { input }) => noteFocus(run, input),
    },
  ],
  close: ({ cases }) => ({ cases: withBeforeAllErrors(cases) }),
})

function begin({ own, facts }: JasmineRun): void {
  own.hasBegun = facts.hasOpening = true
}

function startAgain(run: JasmineRun): void {
  begin(run)
  run.own.laterMarks = 0
}

function addSpec(run: JasmineRun, [, name = '']: string[]): void {
  const facts = { name, suite: '' }
  if (run.section === 'Failures') run.entry(({ error }) => ({ outcome: 'failed', ...facts, ...error }))
  else run.entry(({ text }) => ({ outcome: 'skipped', ...facts, message: text }))
}

function addSuiteError(run: JasmineRun, [, name = '']: string[]): void {
  run.entry(({ error }) => failedWhole(name, { ...error, suite: name === 'top suite' ? '' : name }))
  run.own.suiteErrors++
}

function addNotApplicable(run: JasmineRun, [, times, message]: string[]): void {
  run.own.notApplicable += Number(times)
  run.add(unnamed(Number(times), { outcome: 'skipped', name: '', suite: '', message }))
}

function noteFocus(run: JasmineRun, line: string): void {
  if (!line.endsWith(FOCUS)) return
  run.findings.push({ reason: 'focused', evidence: FOCUS })
  // Before version 4 it exited with 1.
  run.facts.exitCodes = { failure: [3], empty: [1, 2] }
}

/** Its failures include the errors of suites, which are no specs. */
function readSummary(run: JasmineRun, [summary]: RegExpExecArray): void {
  const { suiteErrors, notApplicable, laterMarks } = run.own
  const count = countsBeforeLabels(summary.replace(/s\b/g, ''))
  if (laterMarks === count('spec')) run.stop('A run of Jasmine broke off, and the next began')
  const listed = run.cases.filter(({ outcome, whole }) => outcome === 'failed' && !whole).length
  finish(run, outOf(count('spec'), suiteErrors ? listed : count('failure'), count('pending spec') + notApplicable))
}

function readSpecReporterSummary(run: JasmineRun, [summary, ran, all]: RegExpExecArray): void {
  const count = countsBeforeLabels(summary)
  run.finish({ ...outOf(Number(ran), count('failed')), skipped: count('pending') })
  run.facts.deselected = count('skipped')
  if (summary.includes(' INCOMPLETE ') && Number(all) > 0) noteFocus(run, FOCUS)
}

/** Beside the default reporter, jasmine-spec-reporter tells it all again. */
function finish(run: JasmineRun, totals: Totals): void {
  run.finish(totals)
  if (run.own.hasTwoReporters) run.enter('repeat')
}
