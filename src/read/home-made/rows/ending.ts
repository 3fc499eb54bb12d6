import type { CaseFacts } from '../../../model/case.js'
import type { ReadFailure } from '../../reading.js'
import { isCaughtError, isErrorText, readsAsError } from '../error-words.js'
import { oneOf, snakeCase } from '../spelling.js'
import { verdictOf, type StatedOutcome } from '../verdict-words.js'
import type { Cell, Cells } from './cells.js'

/** Says that a run ended, or has not yet, and nothing of how it went. */
const isNeutral =
  oneOf(`done stop stopped end end_turn stop_sequence tool_use tool_calls eos complete completed finished
  submitted ok success graded evaluated scored running queued started unknown none null n_a not_run inconclusive unscored no_verdict`)

/** What ended a row that did not pass. */
export function failureIn(cells: Cells, verdict: StatedOutcome): Omit<ReadFailure, keyof CaseFacts | 'outcome'> {
  const { message, opinion, raw, answer, trace, status, log } = cells
  const explanation = verdict === 'errored' || isErrorText(opinion?.value ?? '') ? (message ?? opinion) : message
  const caught = verdict === 'errored' ? (raw ?? answer)?.value : undefined
  const error = errorIn(cells) ?? oddEnding(cells) ?? explanation?.value ?? caught ?? trace?.value
  if (!error && log) return { message: log.value.trim().split('\n').at(-1) ?? '', trace: log.value }
  // The stop reason may be all that tells why, beside an error such as `agent stopped`.
  if (error) return { message: error, trace: trace?.value ?? (cells.error && oddEnding(cells)) }
  if (verdict === 'errored') return { message: status ? worded(status) : '', causeUnknown: true }
  // A grader's words may quote the answer, and the answer may say anything.
  if (opinion ?? raw ?? answer) return { message: opinion?.value ?? '', certain: true }
  return cells.error || callsWorked(cells) ? { message: '', certain: true } : { message: '', causeUnknown: true }
}

/** With `llm_calls: 1` and `llm_errors: 0`, the errors in the output are other rows'. */
function callsWorked({ calls, counters = {} }: Cells): boolean {
  const errors = Object.keys(counters).filter(key => key.endsWith('errors'))
  return Boolean(calls?.value) && errors.length > 0 && errors.every(key => counters[key] === 0)
}

/** A script with no field for errors puts them where the answer would be, behind a label of its own. */
export function errorIn({ error, raw, answer, opinion }: Cells): string | undefined {
  if (!error?.value && opinion && isCaughtError(opinion.value)) return opinion.value
  if (error) return error.value
  if (raw && readsAsError(raw.value)) return raw.value
  return answer && isCaughtError(answer.value) ? answer.value : undefined
}

/** `stop_reason: spend_cap` or `status: rate_limited`. */
export function oddEnding({ stop, status }: Cells): string | undefined {
  const isOdd = (cell: Cell<string> | undefined): cell is Cell<string> =>
    cell !== undefined && cell.value.trim() !== '' && !isNeutral(snakeCase(cell.value)) && !verdictOf(cell.value)
  if (isOdd(stop)) return worded(stop)
  // Free text under `result` is an answer.
  return isOdd(status) &&
    (/status|state/i.test(status.key) || /^[\w-]{1,30}$/.test(status.value) || isErrorText(status.value))
    ? worded(status)
    : undefined
}

export const worded = ({ key, value }: Cell<string>): string => `${key}: ${value}`
