import { isSummaryKey, roleOf } from '../rows/keys.js'
import { numberIn, snakeCase } from '../spelling.js'
import { isWhole, tallyKey, tallyOf } from '../tally.js'
import { passOf, verdictOf } from '../verdict-words.js'
import type { CaseLine, SuiteLine, TotalLine } from './result-line.js'

export const isRule = (text: string): boolean => /^[-=+|:\s\u2500-\u257f]+$/.test(text)

export const hasBars = (text: string): boolean => /^[│┃║|]| [│|] .* [│|] /.test(text)

function cellsOf(text: string): string[] {
  const cells = hasBars(text) ? text.replace(/^[│┃║|]|[│┃║|]$/g, '').split(/[│┃║|]/) : text.split(/ {2,}|\t/)
  return cells.map(cell => cell.trim())
}

/** The headings of a table that counts in columns, or has a column of yes and no. */
export function headingsIn(text: string): string[] | undefined {
  const cells = cellsOf(text)
  if (cells.length < 2 || cells.some(cell => /\d/.test(cell) || cell.length > 30)) return undefined
  // In `│  │ executed │ failed │` only the failures are known to be of cases.
  const isCounting = isWhole(tallyOf(cells.map(cell => [cell, 0]))) || (!cells[0] && cells.includes('failed'))
  // `PASS` in a later column may be a heading or a verdict. The first column's word tells.
  const isHeaded = cells.some(cell => /^(?:name|suite)$/.test(roleOf(snakeCase(cell)) ?? '') || cell === '(index)')
  return isCounting || (isHeaded && verdictHeadings(cells).length > 0) ? cells : undefined
}

const isVerdictHeading = (cell: string): boolean => /^(?:pass|status)$/.test(roleOf(snakeCase(cell)) ?? '')

/** A column of matches decides only where no other does, and not in a table of versions or patterns. */
const verdictHeadings = (cells: string[]): string[] =>
  cells.some(cell => isVerdictHeading(cell) || /^(?:version|pattern|regex)$/i.test(cell))
    ? cells.filter(isVerdictHeading)
    : cells.filter(cell => /^(?:exact.)?match$/i.test(cell))

export function tableRow(text: string, headings: string[] = []): CaseLine | SuiteLine | TotalLine | undefined {
  const cells = cellsOf(text).map(cell => cell.replace(/^'(.*)'$/, '$1'))
  const labels = cells.length === headings.length || hasBars(text) ? headings : headings.slice(0, cells.length)
  const deciding = verdictHeadings(labels)
  const judged = labels.findIndex((label, column) => deciding.includes(label) && passOf(cells[column]))
  const column =
    judged >= 0
      ? judged
      : cells.findIndex(cell => /^(?:\W+|\W*(?:[A-Z ]+|pass(?:ed)?|fail(?:ed)?|ok))$/.test(cell) && verdictOf(cell))
  const others = cells.filter((cell, index) => index !== column && cell)
  const name = others.find(cell => numberIn(cell) === undefined) ?? others[0] ?? ''

  const tally = tallyOf(labels.map((label, index) => [label, cells[index]]))
  if (isWhole(tally)) {
    const row = { tally, shape: 'table', isSure: true }
    return isSummaryKey(snakeCase(name)) || /^all$/i.test(name)
      ? { ...row, kind: 'total' }
      : { ...row, kind: 'suite', name }
  }
  if (!labels[0] && tally.failed !== undefined)
    return tally.failed ? { kind: 'total', tally: { failed: tally.failed }, shape: 'table', isSure: true } : undefined
  const verdict = passOf(cells[column])
  if (!verdict || !name || (judged < 0 && !hasBars(text)) || tallyKey(name) === 'total') return undefined
  // Other columns may hold the prompt and the answer.
  const cellFor = (roles: RegExp): string | undefined =>
    cells[labels.findIndex(label => roles.test(roleOf(snakeCase(label)) ?? ''))]
  const [remark, calls] = [cellFor(/^(?:error|message)$/) ?? '', numberIn(cellFor(/^calls$/))]
  const isSure = judged >= 0 || /pass|fail/i.test(cells[column] ?? '') || verdict === 'failed'
  return { kind: 'case', verdict, name, remark, calls, shape: 'table', isSure }
}
