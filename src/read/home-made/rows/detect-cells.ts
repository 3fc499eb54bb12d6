import type { Fields } from '../../../settings/settings.js'
import { isRecord, type JsonRecord } from '../../../text/json.js'
import { numberIn } from '../spelling.js'
import type { Cells } from './cells.js'
import { fill } from './fill.js'
import { factsOf } from './key-facts.js'
import type { Role } from './keys.js'

/** Finds the usual keys of a record, but for those that `fields` places itself. */
export function detectCells(record: JsonRecord, fields: Fields | undefined, cells: Cells = {}, prefix = ''): Cells {
  for (const own in record) {
    const value = record[own]
    const { role, isList, isWrapper, isCount } = factsOf(own)
    if (isCount && numberIn(value) !== undefined) cells.counts = (cells.counts ?? 0) + 1
    if (isList && typeof value === 'object' && value) cells.holdsList = true
    if (isWrapper && !prefix && isRecord(value)) detectCells(value, fields, cells, `${own}.`)
    else if (role && !(fields && isPlaced(role, fields))) fill(cells, role, prefix + own, value)
  }
  return cells
}

function isPlaced(role: Role, fields: Fields): boolean {
  if (role === 'status' || role === 'fail') return fields.pass !== undefined
  if (role === 'metric') return fields.score !== undefined
  return role in fields
}
