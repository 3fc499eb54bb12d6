import type { Outcome } from '../../model/case.js'
import { fenceFor } from '../quote.js'
import { number } from '../wording/numbers.js'

export const SQUARES: Record<Outcome, string> = { passed: '🟩', failed: '🟥', blind: '🟨', skipped: '⬜' }

export const blocks = (...parts: string[]): string => parts.filter(Boolean).join('\n\n')

export const bullets = (items: string[]): string => items.map(item => `- ${item}`).join('\n')

/** The title is HTML, so it takes only the gate's own words. */
export const details = (title: string, body: string, open = false): string =>
  `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`

/** A part that is there to be looked up. */
export interface Fold {
  title: string
  /** Its words in the title of a fold that holds several. */
  gist?: string
  body: string
  open?: boolean
}

/** Those that are open stand alone, and the others share one fold, which takes one line. */
export function folded(folds: Fold[]): string {
  const closed = folds.filter(({ open }) => !open)
  const alone = folds.filter(({ open }) => open === true || closed.length < 2)
  const title = `Details: ${closed.map(each => each.gist ?? each.title).join(' · ')}`
  return blocks(
    ...alone.map(each => details(each.title, each.body, each.open)),
    closed.length < 2 ? '' : details(title, blocks(...closed.flatMap(each => [`**${each.title}**`, each.body]))),
  )
}

export function codeBlock(lines: string[]): string {
  const text = lines.join('\n')
  const fence = fenceFor(text, 3)
  return text && `${fence}text\n${text}\n${fence}`
}

export const leftOut = (times: number, shown: number): string =>
  times > 0 ? `_${number(times)}${shown ? ' more' : ''} not shown._` : ''

const NUMERIC = /^(?:[\d,]+(?: of [\d,]+)?|[\d.]+ (?:ms|s|min|h)(?: \d+ \w+)?|)$/

/** Columns with nothing in them are dropped, and columns of numbers are set to the right. */
export function table(headers: string[], rows: string[][]): string {
  if (!rows.length) return ''
  const columns = headers.map((_, column) => column).filter(column => rows.some(row => row[column]))
  // A pipe ends a cell even inside a code span.
  const line = (cells: string[]): string =>
    `| ${columns.map(column => cells[column]?.replaceAll('|', '\\|')).join(' | ')} |`
  const rule = headers.map((_, column) => (rows.every(row => NUMERIC.test(row[column] ?? '')) ? '--:' : ':--'))
  return [headers, rule, ...rows].map(line).join('\n')
}

/** A table of the first items, and how many it leaves out. Only the rows that are shown get worded. */
export const cappedTable = <Item>(
  headers: string[],
  items: Item[],
  most: number,
  row: (item: Item) => string[],
): string => blocks(table(headers, items.slice(0, most).map(row)), leftOut(items.length - most, most))
