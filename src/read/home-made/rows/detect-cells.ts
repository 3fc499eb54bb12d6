import type { Fields } from '../../../settings/settings.js'
import { isRecord, stringOf, type JsonRecord } from '../../../text/json.js'
import { numberIn, snakeCase } from '../spelling.js'
import { verdictOf } from '../verdict-words.js'
import { isWeakPass, type Cell, type Cells } from './cells.js'
import { fill, onlySaysItRan } from './fill.js'
import { mismatchIn, noteFlaw } from './flawed-answer.js'
import { factsOf } from './key-facts.js'
import { roleOf, type Role } from './keys.js'
import { strayErrorIn } from './stray-error.js'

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
  if (prefix) return cells
  if (cells.check && decides(cells.check, cells, record)) cells.pass = cells.check
  if (cells.pass?.value === 'passed' && onlySaysItRan(cells.pass.key) && !fields && !('threshold' in record))
    cells.pass = lostCheckIn(cells, record) ?? cells.pass
  if ((record.event ?? record.type) === 'error' && cells.name && cells.message) cells.error ??= cells.message
  if (!cells.error && !cells.holdsList && !cells.answer?.value && isLost(cells)) cells.error = strayErrorIn(record)
  const isUngraded = cells.answer && !(cells.pass ?? cells.score ?? cells.metrics ?? cells.figures ?? fields)
  if (isUngraded && isWeakPass(cells.status)) cells.flaw ??= mismatchIn(record)
  return cells
}

const zeroIn = ({ score, metrics, figures }: Cells): Cell<unknown> | undefined => {
  const all = score ? [score] : (metrics ?? figures ?? [])
  return all.every(({ value }) => value.length > 0 && value.every(part => part === 0)) ? all[0] : undefined
}

const isLost = (cells: Cells): boolean =>
  (cells.pass?.value ?? verdictOf(cells.status?.value) ?? (zeroIn(cells) ? 'failed' : 'passed')) !== 'passed'

/** Beside a score of 0 or a check that did not hold, `success: true` says only that the call worked. */
function lostCheckIn(cells: Cells, record: JsonRecord): Cells['pass'] {
  const { check } = cells
  const isLostCheck = check?.value === 'failed' && decides(check, {}, record) && !isPassedByJudge(record)
  const hasFalse =
    isRecord(record.checks) &&
    Object.entries(record.checks).some(([name, holds]) => holds === false && !OF_HARM.test(name))
  const key = isLostCheck ? check.key : hasFalse ? 'checks' : zeroIn(cells)?.key
  return key === undefined ||
    isMeantToBeNone(record[`expected_${key}`]) ||
    OF_HARM.test(`${key} ${stringOf(record.metric) ?? ''}`)
    ? undefined
    : { key, value: 'failed' }
}

/** Of these, less is better. */
const OF_HARM =
  /toxic|halluc|bias|risk|leak|refus|violat|error|cache|harm|unsafe|pii|spam|jailbr|inject|fraud|anomal|drift|distance|diff(?!ic)/i

const isMeantToBeNone = (expected: unknown): boolean => expected === 0 || expected === false

const isPassedByJudge = (record: JsonRecord): boolean =>
  Object.keys(record).some(key => /judge|grader/i.test(key) && record[key] === true)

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
