import type { Fields } from '../../../settings/settings.js'
import { at, isRecord, type JsonRecord } from '../../../text/json.js'
import { snakeCase } from '../spelling.js'
import { isBlank } from '../verdict-words.js'
import type { Cells } from './cells.js'
import { fill } from './fill.js'

/** The keys in `results[].cases`, `$.results.*.cases` or `runs[0].score`. `.` alone is the document. */
export const stepsOf = (path: string): string[] =>
  path
    .replace(/^\$/, '')
    .replace(/\[\*?\]/g, '')
    .split(/[.[\]]/)
    .filter(Boolean)

/** The record's own spelling of a key. */
export function keyIn(record: JsonRecord, key: string): string | undefined {
  if (Object.hasOwn(record, key)) return key
  const wanted = snakeCase(key)
  return Object.keys(record).find(own => snakeCase(own) === wanted)
}

function valueAt(record: JsonRecord, path: string): unknown {
  // A table's column may have a dot in its name.
  const column = keyIn(record, path)
  return column === undefined ? stepsOf(path).reduce<unknown>(member, record) : record[column]
}

function member(holder: unknown, step: string): unknown {
  if (Array.isArray(holder))
    return /^\d+$/.test(step) ? holder[Number(step)] : holder.map(item => member(item, step) ?? null)
  const key = isRecord(holder) ? keyIn(holder, step) : undefined
  return key === undefined ? undefined : (holder as JsonRecord)[key]
}

/** Fills the cells that `fields` places. */
export function placeCells(record: JsonRecord, { pass, score, ...others }: Fields, cells: Cells): void {
  if (pass !== undefined) {
    const [path = '', passing] = pass.split(/\s*==?\s*/)
    const value = valueAt(record, path)
    const isPlain = passing === undefined || isBlank(value)
    if (value !== undefined) fill(cells, 'pass', path, isPlain ? value : wordOf(value) === wordOf(passing))
  }
  if (score !== undefined) {
    const paths = score.split(/\s*,\s*/)
    const values = paths.map(path => valueAt(record, path))
    const named = paths.map((name, index) => ({
      name,
      score: at(values[index], 'score') ?? at(values[index], 'value') ?? values[index] ?? null,
    }))
    if (values.some(value => value !== undefined)) fill(cells, 'score', score, values.length > 1 ? named : values[0])
  }
  for (const role of ['name', 'suite', 'weight', 'error', 'calls'] as const) {
    const path = others[role]
    const value = path === undefined ? undefined : valueAt(record, path)
    if (path !== undefined && value !== undefined) fill(cells, role, path, value)
  }
}

const wordOf = (value: unknown): string =>
  (typeof value === 'string' ? value : JSON.stringify(value)).trim().toLowerCase()
