import { isRecord, type JsonRecord } from '../../../text/json.js'
import { numberIn } from '../spelling.js'
import { isBlank, passOf, truthOf, verdictOf } from '../verdict-words.js'
import { disagreement, type Cells } from './cells.js'
import { errorText } from './error-text.js'
import { factsOf } from './key-facts.js'
import type { Role } from './keys.js'

const LONGEST_NAME = 300

/** Puts one value of a row into its cell. */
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
      if (typeof value === 'number' || (typeof value === 'string' && value)) {
        if (role !== 'name' || isBetterName(cells, key, String(value))) cells[role] = { key, value: String(value) }
      } else if ((role === 'raw' || role === 'answer') && !isBlank(value)) cells[role] = { key, value: '' }
  }
}

const isBetterName = ({ name }: Cells, key: string, text: string): boolean =>
  text.length <= LONGEST_NAME && (!name || factsOf(key).nameRank < factsOf(name.key).nameRank)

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
  const all: unknown[] = isRecord(value) && own(value) !== undefined ? [value] : Object.values(value)
  const parts = all.map(part => (isRecord(part) ? own(part) : part))
  return parts
    .filter(part => isBlank(part) || typeof part === 'boolean' || numberIn(part) !== undefined)
    .flatMap(scoresIn)
}
