import type { Fields } from '../../../settings/settings.js'
import { isRecord, type JsonRecord } from '../../../text/json.js'
import { numberIn, snakeCase } from '../spelling.js'
import { verdictOf } from '../verdict-words.js'
import { isWeakPass, type Cell, type Cells } from './cells.js'
import { fill } from './fill.js'
import { mismatchIn, noteFlaw } from './flawed-answer.js'
import { factsOf } from './key-facts.js'
import { roleOf, type Role } from './keys.js'

/** Finds the usual keys of a record, but for those that `fields` places itself. */
export function detectCells(record: JsonRecord, fields: Fields | undefined, cells: Cells = {}, prefix = ''): Cells {
  for (const own in record) {
    const value = record[own]
    const { role, isList, isWrapper, isCount } = factsOf(own)
    if (isCount && numberIn(value) !== undefined) cells.counts = (cells.counts ?? 0) + 1
    if (isList && typeof value === 'object' && value) cells.holdsList = true
    if (role) noteFlaw(cells, role, prefix + own, value, record)
    if (isWrapper && !prefix && isRecord(value)) detectCells(value, fields, cells, `${own}.`)
    else if (role && !(fields && isPlaced(role, fields))) fill(cells, role, prefix + own, value)
  }
  if (!prefix && cells.check && decides(cells.check, cells, record)) cells.pass = cells.check
  const isUngraded = !prefix && cells.answer && !(cells.pass ?? cells.score ?? cells.metrics ?? cells.figures ?? fields)
  if (isUngraded && isWeakPass(cells.status)) cells.flaw ??= mismatchIn(record)
  return cells
}

function decides({ key }: Cell<unknown>, { pass, score, metrics, status }: Cells, record: JsonRecord): boolean {
  if (pass ?? score ?? metrics ?? (verdictOf(status?.value) && !isWeakPass(status))) return false
  // Beside `expected: false`, `result: false` is the answer.
  return (
    roleOf(snakeCase(key)) !== 'status' || !Object.keys(record).some(own => /^(?:expect|gold|want|label)/i.test(own))
  )
}

function isPlaced(role: Role, fields: Fields): boolean {
  if (role === 'status' || role === 'fail') return fields.pass !== undefined
  if (role === 'metric') return fields.score !== undefined
  if (role === 'check' || role === 'figure') return (fields.pass ?? fields.score) !== undefined
  return role in fields
}
