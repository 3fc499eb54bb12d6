import { at, isRecord, stringOf, strings, type JsonRecord } from '../../../text/json.js'
import { readsAsError } from '../error-words.js'
import { numberIn } from '../spelling.js'
import { isBlank, passOf, truthOf, verdictOf } from '../verdict-words.js'
import { disagreement, isWeakPass, type Cells } from './cells.js'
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
    case 'mishap':
    case 'gradings':
      return
    case 'label':
      // Any other label is the class that the row expects.
      if (isWeakPass(cells.status) && /^(?:in)?correct$/i.test(String(value))) fillCheck(cells, key, value)
      return
    case 'skip':
      cells.skipped ||= truthOf(value)
      return
    case 'status':
      if (isTrueOrFalse(value) || (isBlank(value) && /verdict$/i.test(key))) fillCheck(cells, key, value)
      else if (typeof value === 'string') fillStatus(cells, key, value)
      return
    case 'check':
      if (
        isTrueOrFalse(value) ||
        verdictOf(value) ||
        saysIfMatched(key, value) ||
        (isBlank(value) && /judge|grader/i.test(key))
      )
        fillCheck(cells, key, value)
      else if (/exact/i.test(key)) fill(cells, 'figure', key, value)
      return
    case 'complaints':
      fill(cells, 'opinion', key, strings(value).find(readsAsError))
      return
    case 'unscored':
      if (numberIn(value)) cells.unscored = { key, value: Number(numberIn(value)) }
      return
    case 'figure':
      if (numberIn(value) !== undefined) (cells.figures ??= []).push({ key, value: scoresIn(value) })
      else if (verdictOf(value)) fillCheck(cells, key, value)
      return
    case 'score':
      if (verdictOf(value)) fillStatus(cells, key, String(value))
      else if (!cells.score || key === 'score') fillScore(cells, key, value)
      return
    case 'cost':
    case 'tokens':
    case 'milliseconds':
      ;(cells.spent ??= {})[role] ??= numberIn(value)
      return
    case 'seconds':
      if (numberIn(value) !== undefined) (cells.spent ??= {}).milliseconds ??= Number(numberIn(value)) * 1000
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
  if (cells.pass?.value && (cells.pass.value === 'passed') !== (verdict === 'passed')) {
    const [passing, failing] = verdict === 'passed' ? [key, cells.pass.key] : [cells.pass.key, key]
    // `success: true` beside `correct: false` only says that the call worked.
    const isSettled = onlySaysItRan(passing) && !onlySaysItRan(failing)
    // `passed: 1` and `failed: 1` are counts.
    if (!isSettled && !(cells.counts && numberIn(value) !== undefined)) throw disagreement(passing, failing)
  }
  if (!cells.pass || verdict !== 'passed') cells.pass = { key, value: verdict }
}

export const onlySaysItRan = (key: string): boolean => /(?:ok|success|successful|succeeded)$/i.test(key)

/** `yes` and `1` may be the answer itself. */
const isTrueOrFalse = (value: unknown): boolean =>
  typeof value === 'boolean' || (typeof value === 'string' && /^(?:true|false)$/i.test(value))

const saysIfMatched = (key: string, value: unknown): boolean =>
  typeof value === 'string' && /^(?:y|yes|n|no)$/i.test(value) && /(?:match|correct|pass)(?:ed)?$/i.test(key)

function fillCheck(cells: Cells, key: string, value: unknown): void {
  const verdict = passOf(value)
  if (!cells.check || cells.check.value === 'passed' || verdict === 'failed') cells.check = { key, value: verdict }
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

function fillScore(cells: Cells, key: string, value: unknown): void {
  cells.score = { key, value: scoresIn(value) }
  cells.scorers = typeof value === 'object' && value ? partsOf(value).map(([name]) => name) : undefined
}

/** `0.9`, `"0,9"`, `{value: 0.9}`, `{relevance: 0.9, tone: 1}` or `[{name, score}]`. */
function scoresIn(value: unknown): (number | undefined)[] {
  if (typeof value === 'object' && value) return partsOf(value).flatMap(([, part]) => scoresIn(part))
  return [numberIn(value, true) ?? (truthOf(value) === undefined ? undefined : Number(truthOf(value)))]
}

/** The values in a list or a map of scores, each with its scorer's name or with none. */
function partsOf(holder: object): [name: string, value: unknown][] {
  const own = (record: JsonRecord): unknown => ('score' in record ? record.score : record.value)
  const all: [string, unknown][] =
    isRecord(holder) && own(holder) !== undefined ? [['', holder]] : Object.entries(holder)
  return all
    .map(([key, part]): [string, unknown] => [
      Array.isArray(holder) ? (stringOf(at(part, 'name')) ?? '') : key,
      isRecord(part) ? own(part) : part,
    ])
    .filter(([, part]) => isBlank(part) || typeof part === 'boolean' || numberIn(part) !== undefined)
}
