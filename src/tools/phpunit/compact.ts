import type { Rule } from '../../read/console/line-runner.js'
import { countsBeforeLabels, outOf } from '../../read/console/totals.js'
import { caseOf } from './defect-lists.js'

const KINDS: Partial<Record<string, string>> = {
  ERROR: 'error',
  FAILURE: 'failure',
  SKIPPED: 'skipped test',
  INCOMPLETE: 'incomplete test',
}

/** `--compact` prints no progress and no time. Its records stand before the summary, or after it. */
export const COMPACT_RULES: Rule<{ progress?: string }>[] = [
  {
    on: /^--- ([A-Z ]+): (\S.*)/,
    alsoAtEnd: true,
    when: ({ own }) => !own.progress,
    then(run, [, heading = '', title = '']) {
      const kind = KINDS[heading]
      run.enter('record')
      run.entry(body => (kind && !/\.php:\d+$/.test(title) ? caseOf({ kind, title, body }) : undefined))
    },
  },
  {
    on: /^(?:OK|ERRORS|FAILURES) \(\d+ tests?, \d+ assertions?.*\)$/,
    when: ({ own, section, totals }, before) => !own.progress && !totals && section !== 'timed' && before === '',
    then(run, [summary]) {
      const count = countsBeforeLabels(summary)
      const failed = count('error', 'errors', 'failure', 'failures')
      run.finish(outOf(count('test', 'tests'), failed, count('skipped', 'incomplete')))
    },
  },
]
