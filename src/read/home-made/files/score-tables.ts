import { isRecord, records, type JsonRecord } from '../../../text/json.js'
import type { Format } from '../../format.js'
import { recordsIn, headerOf } from './table.js'
import { numberIn } from '../spelling.js'
import { isBlank, passOf } from '../verdict-words.js'
import type { Reading, ReadOptions } from '../../reading.js'

/** A tool's results as pandas saves them: one row for each case, and a column for each scorer. */
export interface ScoreTable {
  hasColumns: (columns: string[]) => boolean
  read: (rows: JsonRecord[], options: ReadOptions) => Reading
}

/** The table as CSV, JSON or JSON Lines. Where `fields` says how to read a file, that stands. */
export function formatsOf({ hasColumns, read }: ScoreTable): Format[] {
  const fits = (columns: string[], { fields }: ReadOptions): boolean =>
    Object.keys(fields).length === 0 && hasColumns(columns)
  function fitsAll(rows: Iterable<unknown>, options: ReadOptions): boolean {
    const [first] = rows
    return isRecord(first) && fits(Object.keys(first), options) && [...rows].every(isRecord)
  }
  return [
    {
      container: 'text',
      recognises: (text, options) => fits(headerOf(text, {})?.headings ?? [], options),
      read: async (text, options) => {
        const header = headerOf(text, {})
        return read(header ? await recordsIn(text, header, {}) : [], options)
      },
    },
    {
      container: 'json',
      recognises: (rows, options) => Array.isArray(rows) && fitsAll(rows, options),
      read: (rows, options) => read(records(rows), options),
    },
    {
      container: 'json-lines',
      recognises: fitsAll,
      read: (rows, options) => read(records([...rows]), options),
    },
  ]
}

/** A number, or 1 and 0 for a yes and a no. */
export function scoreOfCell(cell: unknown): number | undefined {
  const verdict = passOf(cell)
  return numberIn(cell) ?? (verdict === 'passed' ? 1 : verdict === 'failed' ? 0 : undefined)
}

/** A scorer that never answered leaves its column blank. */
export const holdsScores = (rows: JsonRecord[], column: string): boolean =>
  rows.every(row => isBlank(row[column]) || scoreOfCell(row[column]) !== undefined)
