import { lineRunner } from '../../read/console/line-runner.js'
import type { OpenRun } from '../../read/console/open-run.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { covers } from '../../read/console/span.js'
import { fitToTotals, totalsOf } from '../../read/console/totals.js'
import { failedFile, errorFrom } from '../../read/reading.js'
import { mocha } from '../mocha/console.js'

const START = /^ {2}\(Run Starting\)$/
/** After the time: tests, passing, failing, pending and skipped, with a dash for none. */
const FOOTER =
  /^ +[✔✖√×-] +(All specs passed!|\d+ of \d+ failed \(\d+%\)|The run was canceled) +\S+ +[\d-]+ +([\d-]+) +([\d-]+) +([\d-]+) +([\d-]+) *$/

export const cypress = lineRunner({
  format: 'Cypress',
  signature: /^ {2}\(Run (?:Starting|Finished)\)$/,
  opens: START,
  weakOpening: true,
  countsWholes: true,
  rules: [
    { on: /^ {2}│ Cypress: +\d/ },
    { on: /^ {2}Running: +(\S+)/, then: (run, [, file = '']) => (run.suite = file) },
    { on: /^Oops\.\.\.we found an error preparing this test file:/, then: addLoadError },
    { on: /^ {2}\(Results\)$/, then: run => run.enter('') },
    { on: FOOTER, starts: true, then: finish },
  ],
  // Mocha's reporter tells each file's tests. Only Cypress tells of a file that crashed, and of those that never began.
  afterwards(runs, output) {
    const files = mocha.read(output)
    return runs.map((run): ConsoleRun => {
      const isInside = ({ spans: [inner] }: ConsoleRun): boolean =>
        !!inner && run.spans.some(span => covers(span, inner.pipe, inner.last))
      const named = [...run.cases, ...files.filter(isInside).flatMap(({ cases }) => cases)].filter(({ name }) => name)
      return { ...run, hasOpening: true, cases: run.finished ? fitToTotals(named, totalsOf(run.cases)) : named }
    })
  },
})

function addLoadError(run: OpenRun): void {
  const { suite } = run
  run.entry(({ text }) => failedFile(suite, errorFrom(text.replace(/^[^]*?The error was:\s*/, ''))))
}

function finish(run: OpenRun, [, verdict = '', ...figures]: string[]): void {
  const [passed = 0, failed = 0, pending = 0, skipped = 0] = figures.map(figure => Number(figure) || 0)
  if (verdict.endsWith('canceled')) run.stop(verdict)
  run.finish({ passed, failed, skipped: pending + skipped })
}
