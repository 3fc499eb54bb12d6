import { lineRunner } from '../../read/console/line-runner.js'
import { END, type OpenRun } from '../../read/console/open-run.js'
import { countsAfterLabels, outOf } from '../../read/console/totals.js'
import { splitMethodName } from '../dotnet/method-name.js'

const START = /^NUnit(?:-Console version| Console(?: Runner)?|Lite) \d+\./
const SKIPPED = /^(?:Ignored|Skipped|Explicit|Inconclusive)$/

/** Version 2 prints its totals and then its lists, and later versions the reverse. */
export const nunitConsole = lineRunner({
  format: 'NUnit',
  signature: START,
  opens: START,
  rules: [
    { on: /^(?:Errors and Failures|Errors, Failures and Warnings|Tests Not Run):?$/, then: run => run.enter('list') },
    { on: /^\d+\) ([A-Z][\w ]+) : (.+)/, in: 'list', then: addEntry },
    { on: /^$/, in: 'list', when: ({ totals }) => !!totals, weak: true, then: run => run.enter('list') },
    { on: /^Run Settings$|^Test Run Summary$/, then: run => run.enter('') },
    // An assembly that did not load is in no count.
    {
      on: /^ {2}Test Count: \d+, Passed: \d+, Failed: 0, .*/,
      when: (_, before) => before.startsWith('  Overall result: Failed'),
      then(run, match, before) {
        setTotals(run, match)
        run.facts.otherCause = before.trim()
      },
    },
    { on: /^Tests run: \d+, Errors: .*/, then: (run, [counts]) => (run.counts = counts) },
    { on: /^ {2}Not run: \d+, .*|^ {2}Test Count: \d+, .*/, then: setTotals },
    { on: /^ {2}Duration: /, when: ({ totals }) => !!totals, then: run => run.enter(END) },
  ],
  // It exits with the number of failed tests.
  close: ({ totals }) => ({ exitCodes: { failure: [Math.min(totals?.failed ?? 1, 100) || 1] } }),
})

function addEntry(run: OpenRun, [, kind = '', title = '']: string[]): void {
  const facts = splitMethodName(title)
  run.entry(({ error }) => {
    if (kind === 'Warning') return undefined
    if (SKIPPED.test(kind)) return { outcome: 'skipped', ...facts, message: error.message }
    // A fixture's failed setup is counted for each of its tests, and its failed teardown for none.
    return { outcome: 'failed', ...facts, ...error, ...(kind.startsWith('TearDown') && { whole: true }) }
  })
}

function setTotals(run: OpenRun, [line = '']: string[]): void {
  const count = countsAfterLabels(`${run.counts}, ${line}`)
  const failed = count('Failed', 'Errors', 'Failures', 'Invalid')
  run.totals = outOf(count('Test Count', 'Tests run', 'Not run'), failed, count('Inconclusive', 'Ignored', 'Skipped'))
}
