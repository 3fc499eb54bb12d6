import { ErrorLines } from '../../read/console/error-lines.js'
import { fillToTotals, type Totals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { splitMethodName } from './method-name.js'

type Column = keyof Totals

interface WaitingResult {
  title: string
  detail: ErrorLines
}

/** Results that wait for their summary. Projects run side by side, so each summary takes the latest that it counts. */
export class WaitingResults {
  private readonly waiting: Record<Column, WaitingResult[]> = { passed: [], failed: [], skipped: [] }

  /** Returns where the result's error or reason goes. */
  add(outcome: Column, title: string): ErrorLines {
    const detail = new ErrorLines()
    this.waiting[outcome].push({ title, detail })
    return detail
  }

  /** Without totals, all of them. */
  take(totals?: Required<Totals>, assembly?: string): ReadCase[] {
    const named = (['failed', 'skipped', 'passed'] as const).flatMap(outcome => {
      const results = this.waiting[outcome]
      return results
        .splice(totals ? Math.max(0, results.length - totals[outcome]) : 0)
        .map(result => caseOf(outcome, result))
    })
    return fillToTotals(named, totals ?? {}, assembly)
  }
}

function caseOf(outcome: Column, { title, detail }: WaitingResult): ReadCase {
  const facts = splitMethodName(title)
  if (outcome === 'passed') return { outcome, ...facts }
  return outcome === 'skipped' ? { outcome, ...facts, message: detail.text } : { outcome, ...facts, ...detail.error }
}
