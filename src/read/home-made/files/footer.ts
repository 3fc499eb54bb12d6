import type { JsonRecord } from '../../../text/json.js'
import { isSummaryKey } from '../rows/keys.js'
import { numberIn, snakeCase } from '../spelling.js'
import { passOf } from '../verdict-words.js'

const RATIO = /^(\d+) ?(?:\/|of) ?(\d+)/

/** A closing row that is labelled as a sum or a mean, with figures for cells. A case may have such a name too. */
export function looksLikeFooter(cells: string[]): boolean {
  const [label = '', other] = cells.filter(cell => cell && !/^[^a-z]*\d/i.test(cell))
  const words = label.replace(/^\W+|\W+$/g, '')
  const isSum = isSummaryKey(snakeCase(words)) || /^(?:grand total|sum|mean|average)\b/i.test(words)
  return isSum && other === undefined
}

/**
 * What a row that looks like a footer stands for: nothing if its figures fit the rows above, the table's own totals
 * if it gives a ratio, and else a row like the others.
 */
export function recordsOfFooter(footer: JsonRecord, rows: JsonRecord[], resultColumns: string[]): JsonRecord[] {
  const [, passed, total] = resultColumns.map(column => RATIO.exec(String(footer[column]))).find(Boolean) ?? []
  if (total) return [{ passed, total }]
  const figuresIn = (column: string): number[] => rows.flatMap(row => figureOf(row[column]) ?? [])
  return resultColumns.every(column => fits(footer[column], figuresIn(column))) ? [] : [footer]
}

function figureOf(cell: unknown): number | undefined {
  const verdict = passOf(cell)
  return numberIn(cell, true) ?? (verdict && Number(verdict === 'passed'))
}

/** Whether a cell is the sum, the count or the mean of a column, give or take its rounding. */
function fits(cell: unknown, column: number[]): boolean {
  const figure = numberIn(String(cell).replace(/ *\(.*/, ''), true)
  if (figure === undefined) return true
  const sum = column.reduce((all, value) => all + value, 0)
  const mean = sum / column.length
  const rounding = 0.51 * 10 ** -(String(figure).split('.')[1]?.length ?? 0)
  const isNear = (value: number): boolean => Math.abs(figure - value) <= Math.min(rounding, Math.max(value, 1) * 0.05)
  return [sum, column.length, mean, mean * 100].some(isNear)
}
