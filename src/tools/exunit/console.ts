import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { anyOf } from '../../read/console/reader.js'
import { countsBeforeLabels, outOf } from '../../read/console/totals.js'
import { firstLine, placeAt, type ReadCase } from '../../read/reading.js'

const START = /^Running ExUnit with seed: /
const FAILURE = /^ *\d+\) ((?:test|doctest|property|feature) .*) \(([A-Z][\w.]*)\)$/
const FAILED_HOOK = /^ *\d+\) ([A-Z][\w.]*): failure on (setup_all) callback/
const FINISHED = /^Finished in [\d.]+ seconds \([\d.]+s (?:on load|async|on tests)/

export const exunit = lineRunner({
  format: 'ExUnit',
  exitCodes: { failure: [2], empty: [1] },
  signature: anyOf(START, FINISHED),
  opens: START,
  body: /^ {5}|^$/,
  rules: [
    // Before 1.17 there is no first line.
    {
      on: FAILURE,
      starts: true,
      weak: true,
      then: (run, [, name, suite]) => run.entry(({ text }) => failure(name, suite, text)),
    },
    {
      on: FAILED_HOOK,
      starts: true,
      then: (run, [, suite, name]) => run.entry(({ text }) => ({ ...failure(name, suite, text), whole: true })),
    },
    { on: /^ {5}The following output was logged:|^[.*?]+$/, weak: true, then: run => run.enter(run.section) },
    { on: /^--max-failures reached.*/, starts: true, then: (run, [evidence]) => run.stop(evidence) },
    { on: FINISHED, starts: true, then: run => run.enter('timed') },
    { on: /^(?:\d+ [a-z]+, )*\d+ failures?\b.*/, in: 'timed', then: finish },
    { on: /^Result: (?:(\d+)(?:\/(\d+))? passed|0 tests).*/, in: 'timed', then: finishWithResult },
    { on: /^Failed: \d+ |^Randomized with seed /, in: END },
  ],
})

function failure(name = '', suite = '', text: string): ReadCase {
  const [place = '', file, line] = /^(\S+\.exs?):(\d+)\n/.exec(text) ?? []
  const trace = text.slice(place.length)
  const message = firstLine(trace)
  const facts = { name, suite, message, ...placeAt(file, line) }
  // The quoted source is no part of what was raised.
  if (message.startsWith('** (')) return { outcome: 'failed', ...facts, trace: trace.replace(/^code: .*\n/m, '') }
  return { outcome: 'failed', ...facts, trace, certain: /^code: +(?:assert|refute)/m.test(trace) }
}

/** `invalid` tests are those behind a `setup_all` that failed. The total holds the excluded, unless they are in brackets. */
function finish(run: OpenRun, [summary = '']: string[]): void {
  const count = countsBeforeLabels(summary)
  const kinds = summary.slice(0, summary.search(/\d+ failure/)).match(/\d+/g) ?? []
  const total = kinds.reduce((sum, times) => sum + Number(times), 0)
  run.facts.deselected = count('excluded')
  const ran = total - count('invalid') - (/\(\d+ excluded\)/.test(summary) ? 0 : count('excluded'))
  run.finish(outOf(ran, count('failure', 'failures'), count('skipped')))
}

/** From 1.20. */
function finishWithResult(run: OpenRun, [summary = '', passed = '0', ran = passed]: string[]): void {
  const count = countsBeforeLabels(summary)
  run.facts.deselected = count('excluded')
  run.finish({ passed: Number(passed), failed: Number(ran) - Number(passed), skipped: count('skipped') })
}
