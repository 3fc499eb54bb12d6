import { OUTCOMES, type Outcome } from '../model/case.js'
import type { Counts } from '../model/counts.js'
import { isTotalKnown } from '../model/cut-off.js'
import type { Judgement } from '../model/result.js'
import { number } from './wording/numbers.js'

/** A bar shows shares of a known whole, and a green one must not crown a red run. */
export function isWorthDrawing(judgement: Judgement): boolean {
  const { passed, total, failed, blind } = judgement.counts
  const looksGreen = !failed && !blind && passed * 2 >= total
  return isTotalKnown(judgement) && !(judgement.blocks && looksGreen)
}

/** Cells in proportion to the counts. One failure among thousands still gets a cell. */
export function bar(counts: Counts, width: number, draw: (outcome: Outcome, cells: number) => string): string {
  const parts = OUTCOMES.filter(outcome => counts[outcome] > 0).map(outcome => ({
    outcome,
    cells: Math.max(1, Math.round((width * counts[outcome]) / counts.total)),
  }))
  const [widest] = parts.toSorted((a, b) => b.cells - a.cells)
  if (widest) widest.cells += width - parts.reduce((sum, { cells }) => sum + cells, 0)
  return parts.map(({ outcome, cells }) => draw(outcome, cells)).join('')
}

/** `177 passed`, `3 failed`: each outcome that occurred, after its mark if it has one. */
export const tallies = (counts: Counts, mark?: (outcome: Outcome) => string): string[] =>
  OUTCOMES.filter(outcome => counts[outcome] > 0).map(
    outcome => `${mark ? `${mark(outcome)} ` : ''}${number(counts[outcome])} ${outcome}`,
  )
