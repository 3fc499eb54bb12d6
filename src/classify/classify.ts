import type { Case } from '../model/case.js'
import type { CaseReason } from '../model/reasons.js'
import type { Output } from '../read/console/output.js'
import type { ReadCase } from '../read/reading.js'
import type { Settings } from '../settings/settings.js'

export interface OutsideCause {
  reason: CaseReason
  evidence: string
  times: number
  fromUser: boolean
}

export function classify(
  groups: ReadCase[][],
  _output: Output | undefined,
  { passScore = 1 }: Pick<Settings, 'blindPatterns' | 'passScore'>,
): { groups: Case[][]; outside: OutsideCause[] } {
  const settle = (found: ReadCase): Case => {
    if (found.outcome !== 'scored') return found
    if (found.score === undefined) return { ...found, outcome: 'blind', reason: 'no-score', message: 'No score' }
    return found.score >= passScore ? { ...found, outcome: 'passed' } : { ...found, outcome: 'failed', message: '' }
  }
  return { groups: groups.map(group => group.map(settle)), outside: [] }
}
