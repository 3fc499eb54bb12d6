import { lineRunner } from '../../read/console/line-runner.js'
import { countsBeforeLabels, outOf } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { batsFailure } from './failure.js'

const SKIP = / \(skipped(?:: (.*))?\)$/

/** Only `--pretty` or a terminal gives this. On a pipe Bats prints TAP. */
export const batsPretty = lineRunner({
  format: 'Bats',
  signature: /^\S+\.bats$/,
  body: /^ {3}/,
  countsWholes: true,
  rules: [
    { on: /^\S+\.bats$/, starts: true, weak: true, then: (run, [file]) => (run.suite = file) },
    {
      // The name and counter that a terminal would have drawn over come first.
      on: /(?:^(?= [✓✗]| - .* \(skipped)|\d\/\d+) ([✓✗-]) (.*)/,
      then(run, [, mark, title = '']) {
        const { suite } = run
        run.entry(({ text }) => caseOf(mark, title, suite, text))
      },
    },
    {
      on: /^\d+ tests?, \d+ failures?(?:, \d+ [a-z ]+)*(?: in \d+ seconds)?$/,
      then(run, [summary]) {
        const count = countsBeforeLabels(summary)
        const ran = count('test', 'tests') - count('not run')
        run.finish(outOf(ran, count('failure', 'failures', 'timed out'), count('skipped')))
        if (count('not run')) run.stop(summary)
      },
    },
  ],
})

function caseOf(mark: string | undefined, title: string, suite: string, words: string): ReadCase {
  const name = title.replace(SKIP, '').replace(/ \[\d+\]$/, '')
  if (mark === '✗') return { ...batsFailure(name, words), suite }
  if (mark === '-') return { outcome: 'skipped', name, suite, message: SKIP.exec(title)?.[1] }
  return { outcome: 'passed', name, suite }
}
