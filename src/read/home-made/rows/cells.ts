import type { Counters } from '../../../model/observation.js'
import type { Fields } from '../../../settings/settings.js'
import { isRecord, records, type JsonRecord } from '../../json.js'
import { Unreadable } from '../../reading.js'
import { numberIn, snakeCase } from '../spelling.js'
import { isBlank, passOf, truthOf, verdictOf, type Verdict } from '../verdict-words.js'
import { errorText } from './error-text.js'
import { isListKey, isWrapperKey, NAME_KEYS, roleOf, type Role } from './keys.js'

/** A file that could be read in more than one way. */
export class Ambiguous extends Unreadable {}

export interface Cell<Value> {
  key: string
  value: Value
}

/** What one record says. A cell with no value has a key for it, which was left blank. */
export interface Cells extends Partial<
  Record<'name' | 'suite' | 'trace' | 'raw' | 'answer' | 'message' | 'opinion' | 'file', Cell<string>>
> {
  pass?: Cell<Verdict | undefined>
  status?: Cell<string>
  /** Each scorer's value. */
  score?: Cell<(number | undefined)[]>
  /** Columns such as `judge_score`, which stand in where there is no plain `score`. */
  metrics?: Cell<(number | undefined)[]>[]
  error?: Cell<string | undefined>
  stop?: Cell<string>
  weight?: Cell<number>
  calls?: Cell<number>
  line?: number
  skipped?: boolean
  /** The rows' own `X_calls` and `X_errors`. */
  counters?: Counters
  holdsList?: boolean
}

interface KeyFacts {
  role: Role | undefined
  snake: string
  isList: boolean
  isWrapper: boolean
}

/** A map keyed by name has as many keys as cases. */
const MOST_REMEMBERED_KEYS = 1000
const LONGEST_NAME = 300
const known = new Map<string, KeyFacts>()

function factsOf(key: string): KeyFacts {
  let facts = known.get(key)
  if (!facts) {
    const snake = snakeCase(key)
    // A flattened table spells `result: {pass}` as `result.pass`.
    const [outer = '', inner = snake] = snake.split('.')
    facts = {
      role: roleOf(isWrapperKey(outer) ? inner : snake),
      snake,
      isList: isListKey(snake),
      isWrapper: isWrapperKey(snake),
    }
    if (known.size >= MOST_REMEMBERED_KEYS) known.clear()
    known.set(key, facts)
  }
  return facts
}

/** Finds the usual keys of a record, but for those that `fields` places itself. */
export function detectCells(record: JsonRecord, fields: Fields, cells: Cells = {}, prefix = ''): Cells {
  for (const own in record) {
    const value = record[own]
    const { role, isList, isWrapper } = factsOf(own)
    if (isList && typeof value === 'object' && value) cells.holdsList = true
    if (isWrapper && !prefix && isRecord(value)) detectCells(value, fields, cells, `${own}.`)
    else if (role && !isPlaced(role, fields)) fill(cells, role, prefix + own, value)
  }
  return cells
}

function isPlaced(role: Role, fields: Fields): boolean {
  if (role === 'status' || role === 'fail') return fields.pass !== undefined
  if (role === 'metric') return fields.score !== undefined
  return role in fields
}

export function fill(cells: Cells, role: Role, key: string, value: unknown): void {
  switch (role) {
    case 'pass':
    case 'fail':
      fillPass(cells, key, value, role === 'fail')
      return
    case 'skip':
      cells.skipped ||= truthOf(value)
      return
    case 'status':
      if (typeof value === 'string') fillStatus(cells, key, value)
      return
    case 'score':
      if (verdictOf(value)) fillStatus(cells, key, String(value))
      else if (!cells.score || key === 'score') cells.score = { key, value: scoresIn(value) }
      return
    case 'metric':
      ;(cells.metrics ??= []).push({ key, value: scoresIn(value) })
      return
    case 'error':
    case 'call-errors':
      if (numberIn(value) !== undefined) (cells.counters ??= {})[key] = numberIn(value) ?? 0
      else if (role === 'error') fillError(cells, key, errorText(value))
      return
    case 'calls':
    case 'weight':
    case 'line':
      fillNumber(cells, role, key, Array.isArray(value) ? value.length : numberIn(value))
      return
    default:
      if (value === null || value === undefined || value === '') return
      if (
        role === 'name' &&
        (String(value as string).length > LONGEST_NAME || (cells.name && rank(cells.name.key) <= rank(key)))
      )
        return
      if (typeof value === 'string' || typeof value === 'number') cells[role] = { key, value: String(value) }
      else if (role === 'raw' || role === 'answer') cells[role] = { key, value: '' }
  }
}

const rank = (key: string): number => NAME_KEYS.indexOf(factsOf(key).snake) >>> 0

function fillPass(cells: Cells, key: string, value: unknown, isInverted: boolean): void {
  const truth = isInverted ? truthOf(value) : undefined
  const verdict = isInverted ? truth !== undefined && passOf(!truth) : passOf(value)
  if (!verdict) {
    // `correct: "Paris"` is no verdict, and `pass: "rate_limited"` says why there is none.
    if (isBlank(value) && !isInverted && cells.pass?.value !== 'failed') cells.pass = { key, value: undefined }
    else if (typeof value === 'string' && !isBlank(value)) cells.status ??= { key, value }
    return
  }
  // `failed: false` is also said of a row that was skipped or ended in an error.
  if (isInverted && verdict === 'passed' && cells.pass) return
  if (cells.pass?.value && (cells.pass.value === 'passed') !== (verdict === 'passed'))
    throw disagreement(cells.pass.key, key)
  if (!cells.pass || verdict !== 'passed') cells.pass = { key, value: verdict }
}

/** `status: completed` often stands beside `result: fail`, and `status: ok` only says that nothing threw. */
function fillStatus(cells: Cells, key: string, value: string): void {
  const [before, now] = [verdictOf(cells.status?.value), verdictOf(value)]
  if (!cells.status || (now && (!before || before === 'passed'))) cells.status = { key, value }
}

function fillError(cells: Cells, key: string, text: string | undefined): void {
  const before = cells.error?.value
  if (!before || text) cells.error = { key, value: before ? `${before}: ${text ?? ''}` : text }
}

function fillNumber(cells: Cells, role: 'calls' | 'weight' | 'line', key: string, value: number | undefined): void {
  if (value === undefined || value < 0) return
  if (role === 'line') cells.line = value
  else cells[role] = { key, value: value + (cells[role]?.value ?? 0) }
  if (role === 'calls') (cells.counters ??= {})[key] = value
}

/** `0.9`, `"0,9"`, `{value: 0.9}`, `{relevance: 0.9, tone: 1}` or `[{name, score}]`. */
function scoresIn(value: unknown): (number | undefined)[] {
  if (typeof value !== 'object' || !value)
    return [numberIn(value, true) ?? (truthOf(value) === undefined ? undefined : Number(truthOf(value)))]
  const own = (record: JsonRecord): unknown => ('score' in record ? record.score : record.value)
  if (isRecord(value) && own(value) !== undefined) return scoresIn(records([own(value)]).length ? null : own(value))
  const parts = Object.values(value).map((part: unknown) => (isRecord(part) ? own(part) : part))
  return parts
    .filter(part => isBlank(part) || typeof part === 'boolean' || numberIn(part) !== undefined)
    .flatMap(scoresIn)
}

export const disagreement = (one: string, other: string): Ambiguous =>
  new Ambiguous(
    `"${one}" and "${other}" disagree on whether a row passed. Set fields to "pass: ${one}" or "pass: ${other}"`,
  )
