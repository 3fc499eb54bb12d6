import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsBeforeLabels, totalsOf } from '../../read/console/totals.js'
import { placeIn, type ReadCase } from '../../read/reading.js'

const SUMMARY = /^\d+ tests, \d+ assertions, \d+ failures, \d+ errors, \d+ pendings, \d+ omissions, .*/
const RULE = /^={40,}$/
const QUOTED_SOURCE = /^ +(?:=> +)?\d+:(?: |$)/
const FRAME = /^(\S+):(\d+):in [`']/
/** The test stands before its message, or after it in brackets. A failed `startup` has only its class. */
const TITLES = [
  /^(?<name>.+?)\((?<suite>[A-Z][^()]*)\)(?::(?: (?<words>.*))?)?$/,
  /^(?<words>.*?) ?\[(?<name>.+)\((?<suite>[A-Z][^()]*)\)\]$/,
  /^(?<suite>[A-Z][\w:]*):(?: (?<words>.*))?$/,
]

export const testUnit = lineRunner({
  format: 'test-unit',
  signature: /^(?:Loaded suite |\d+ tests, \d+ assertions, \d+ failures, \d+ errors, \d+ pendings)/,
  opens: /^Loaded suite /,
  weakOpening: true,
  body: new RegExp(`^(?!${QUOTED_SOURCE.source})`),
  rules: [
    { on: /^Started$/, when: (run, before) => before === run.opening },
    {
      on: /^(Failure|Error|Omission|Pending): (.+)/,
      when: (_, before) => RULE.test(before),
      weak: true,
      then: (run, [, kind = '', title = '']) => run.entry(({ text }) => caseOf(kind, title, text)),
    },
    // Under `--verbose`. A test that calls `exit` is begun, and left out of a clean summary.
    { on: /^ {2,}\S.*:\t/, when: ({ body }) => !body, weak: true, then: run => run.planned++ },
    { on: RULE, weak: true, then: run => run.enter('') },
    { on: SUMMARY, starts: true, then: finish },
    { on: /^(?:[\d.]+% passed|-{40,}|[\d.]+ tests\/s, .*)$/, in: END },
  ],
})

function caseOf(kind: string, title: string, text: string): ReadCase {
  const groups = TITLES.map(pattern => pattern.exec(title)).find(Boolean)?.groups ?? { words: title }
  const { name, suite = '', words = '' } = groups
  const lines = text.split('\n')
  const place = placeIn(lines.find(one => FRAME.test(one)) ?? '', FRAME)
  const facts = { name: name ?? suite, suite, ...place, ...(!name && suite && { whole: true }) }
  const message = [words, ...lines.filter(one => !FRAME.test(one))].join('\n').trim()
  if (kind === 'Omission' || kind === 'Pending') return { ...facts, outcome: 'skipped', message }
  return { ...facts, outcome: 'failed', message, trace: `${words}\n${text}`.trim(), certain: kind === 'Failure' }
}

/** It counts faults, not tests: one test may fail and then raise in its teardown, and a `startup` is no test. */
function finish(run: OpenRun, [summary]: RegExpExecArray): void {
  const count = countsBeforeLabels(summary)
  const { cases, planned } = run
  if (planned > count('tests')) run.stop(`test-unit began ${planned} tests, and finished ${count('tests')}`)
  run.planned = 0
  const tests = new Map(cases.toReversed().map(found => [`${found.outcome} ${found.suite} ${found.name}`, found]))
  run.facts.cases = [...tests.values()].reverse()
  const repeats = totalsOf(cases).failed - totalsOf(run.facts.cases).failed
  const hooks = run.facts.cases.filter(({ whole, outcome }) => whole && outcome === 'failed').length
  const [failed, skipped] = [count('failures', 'errors') - repeats, count('pendings', 'omissions')]
  run.finish({ passed: Math.max(0, count('tests') - failed - skipped), failed: failed - hooks, skipped })
}
