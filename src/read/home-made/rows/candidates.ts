import { isRecord, type JsonRecord } from '../../../text/json.js'
import { numberIn } from '../spelling.js'
import { isBlank, passOf } from '../verdict-words.js'
import { roleOf } from './keys.js'

export const SAMPLED_ROWS = 50
const MOST_CANDIDATES = 6
const DEEPEST = 4

/** The `fields` lines that might read a document in which no verdict or score was found. */
export function candidateLines(document: unknown): string[] {
  return [...new Set(linesFor(document, '', 0))].slice(0, MOST_CANDIDATES)
}

function linesFor(value: unknown, path: string, depth: number): string[] {
  if (typeof value !== 'object' || !value || depth > DEEPEST) return []
  const members: unknown[] = Object.values(value).slice(0, SAMPLED_ROWS)
  if (
    !Array.isArray(value) &&
    members.length > 1 &&
    depth <= 1 &&
    members.every(member => typeof member === 'boolean')
  ) {
    return [`cases: ${path || '.'}`]
  }
  const rows = members.filter(isRecord)
  const isRows = Array.isArray(value) || (rows.length > 1 && rows.length === members.length)
  const own = isRows ? columnLines(rows) : []
  const inner = Object.entries(value).slice(0, SAMPLED_ROWS)
  return own.concat(inner.flatMap(([key, member]) => linesFor(member, path ? `${path}.${key}` : key, depth + 1)))
}

function columnLines(rows: JsonRecord[]): string[] {
  const keys = [...new Set(rows.flatMap(row => Object.keys(row).slice(0, SAMPLED_ROWS)))]
  const lines = keys.flatMap(key => {
    const role = roleOf(key.toLowerCase())
    const values = rows.map(row => row[key]).filter(value => !isBlank(value))
    const [first] = values
    if (role === 'status' && typeof first === 'string' && /^[\w-]{1,30}$/.test(first) && !passOf(first))
      return [`pass: ${key} = ${first}`]
    if (role && role !== 'status') return []
    if (values.length > 0 && values.every(value => passOf(value))) return [`pass: ${key}`]
    return values.every(value => numberIn(value) !== undefined) ? [`score: ${key}`] : []
  })
  return lines.sort((one, other) => Number(other.startsWith('pass')) - Number(one.startsWith('pass')))
}
