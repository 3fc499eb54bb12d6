import type { Rule } from '../../read/console/line-runner.js'
import { END } from '../../read/console/open-run.js'
import { countsBeforeLabels, outOf } from '../../read/console/totals.js'
import { caseOf } from './defect-lists.js'

const KINDS: Partial<Record<string, string>> = {
  ERROR: 'error',
  FAILURE: 'failure',
  SKIPPED: 'skipped test',
  INCOMPLETE: 'incomplete test',
}

/** `--compact` prints no progress and no time. Its records stand before the summary, or after it. */
export function compactRules<Own extends { progress?: string }>(): Rule<Own>[] {
  const record: Rule<Own> = {
    on: /^--- ([A-Z ]+): (\S.*)/,
    when: ({ own }) => !own.progress,
    then(run, [, heading = '', title = '']) {
      const kind = KINDS[heading]
      run.enter('record')
      run.entry(body => (kind && !/\.php:\d+$/.test(title) ? caseOf({ kind, title, body }) : undefined))
    },
  }
  return [
    record,
    { ...record, in: END },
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
}
