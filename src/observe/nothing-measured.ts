import type { Case } from '../model/case.js'
import { count } from '../model/counts.js'
import type { Finding } from '../model/observation.js'

/** `empty` or `all-skipped`, for the whole run or for one line of `reports`. */
export function nothingRan(cases: Case[], what: string, subject?: string): Finding[] {
  const { skipped, total } = count(cases)
  if (skipped < total) return []
  if (!total) return [{ reason: 'empty', evidence: `No case in ${what}`, subject }]
  const why = cases.find(found => found.outcome === 'skipped' && found.message)
  const example = why?.outcome === 'skipped' ? `, such as: ${why.message ?? ''}` : ''
  return [
    {
      reason: 'all-skipped',
      evidence: `${total === 1 ? 'The only case' : `All ${total} cases`} in ${what} skipped${example}`,
      subject,
      skips: total,
    },
  ]
}
