import { lineRunner } from '../../read/console/line-runner.js'
import { countsBeforeLabels, outOf } from '../../read/console/totals.js'
import { placeAt, type ReadCase } from '../../read/reading.js'

const START = /^(?:Run options: .*--seed[ =]\d|Started with run options )/

export const minitest = lineRunner({
  format: 'minitest',
  signature: START,
  opens: START,
  skipReasonsFlag: '--verbose',
  rules: [
    // Rails prints each one as it happens, without a number, and then the command that reruns it.
    {
      on: /^(?: +\d+\) )?(Failure|Error|Skipped):$/,
      then: (run, [, kind]) => run.entry(({ text }) => caseOf(kind, text)),
    },
    { on: /^(?:bin\/)?rails test /, then: run => run.enter(run.section) },
    { on: /^Finished in [\d.]+s/, then: run => run.enter('timed') },
    { on: /^# Running:$/ },
    {
      on: /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips.*/,
      in: 'timed',
      then(run, [summary]) {
        const count = countsBeforeLabels(summary)
        run.finish(outOf(count('runs', 'tests'), count('failures', 'errors'), count('skips')))
      },
    },
  ],
})

function caseOf(kind: string | undefined, text: string): ReadCase | undefined {
  const [heading = '', ...rest] = text.split('\n')
  const [, suite, name = '', file, line] = /^([^#]+)#(.+?)(?: \[([^[\]]+):(\d+)\])?:$/.exec(heading) ?? []
  if (!suite) return undefined
  const facts = { name, suite, ...placeAt(file, line) }
  const trace = rest.join('\n')
  if (kind === 'Skipped') return { outcome: 'skipped', ...facts, message: trace }
  if (kind === 'Failure') return { outcome: 'failed', ...facts, message: trace, certain: true }
  return { outcome: 'failed', ...facts, message: rest[0] ?? '', trace }
}
