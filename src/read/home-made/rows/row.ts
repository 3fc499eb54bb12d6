import type { CaseFacts } from '../../../model/case.js'
import type { ReadCase, ReadFailure, ReadOptions } from '../../reading.js'
import { oneOf, snakeCase } from '../spelling.js'
import { isErrorText, verdictOf, type Verdict } from '../verdict-words.js'
import { Ambiguous, disagreement, type Cell, type Cells } from './cells.js'

/** Says that a run ended, or has not yet, and nothing of how it went. */
const isNeutral =
  oneOf(`done stop stopped end end_turn stop_sequence tool_use tool_calls eos complete completed finished
  submitted ok success graded evaluated scored running queued started unknown none null n_a not_run`)

/** With a score beside it, such a status only says that nothing threw. */
const isWeakPass = oneOf('ok success successful succeeded')

export const isJudged = (cells: Cells): boolean =>
  Boolean(cells.pass ?? cells.score ?? cells.metrics ?? verdictOf(cells.status?.value) ?? cells.skipped)

/** The case that a row stands for. It leaves in `cells` the score that it used. */
export function caseOf(cells: Cells, name: string, suite: string, options: ReadOptions): ReadCase {
  const verdict = verdictIn(cells)
  const scores = scoreIn(cells, verdict)?.value
  const facts: CaseFacts = { name, suite }
  if (cells.file) facts.file = cells.file.value
  if (cells.line) facts.line = cells.line
  if (cells.weight) facts.weight = cells.weight.value
  if (cells.calls) facts.calls = cells.calls.value
  const parts = scores?.filter(score => score !== undefined) ?? []
  if (parts.length > 0 && parts.length === scores?.length)
    facts.score = parts.reduce((sum, part) => sum + part) / parts.length

  if (verdict === 'skipped') {
    return { ...facts, outcome: 'skipped', message: (cells.message ?? cells.opinion ?? cells.error)?.value }
  }
  if (verdict === 'failed' || verdict === 'errored')
    return { ...facts, outcome: 'failed', ...failureIn(cells, verdict) }

  const isHeldToScore = verdict
    ? (!cells.pass && isWeakPass(snakeCase(cells.status?.value ?? ''))) ||
      (options.passScore !== undefined && !options.fields.pass)
    : true
  if (scores && isHeldToScore) {
    const message = errorIn(cells) ?? (facts.score ? undefined : oddEnding(cells))
    return { ...facts, outcome: 'scored', ...(scores.length > 1 && { parts }), ...(message && { message }) }
  }
  if (verdict) return Object.assign(facts, { outcome: 'passed' as const })

  const message = errorIn(cells) ?? oddEnding(cells)
  if (message) return { ...facts, outcome: 'failed', message, trace: cells.trace?.value }
  const blank = cells.pass ? `"${cells.pass.key}" is blank` : 'The row has no verdict and no score'
  return { ...facts, outcome: 'blind', reason: 'no-score', message: cells.status?.value ? worded(cells.status) : blank }
}

function verdictIn({ pass, status, skipped }: Cells): Verdict | undefined {
  const said = verdictOf(status?.value)
  const isSkipped = skipped === true || said === 'skipped'
  if (isSkipped) return 'skipped'
  if (!pass) return said
  if (!status || !said || said === 'passed') return pass.value
  // `result: "fail"` may be the very answer that the row expects. A status is not.
  if (pass.value === 'passed' && /status|state/i.test(status.key)) throw disagreement(pass.key, status.key)
  return pass.value === 'passed' ? 'passed' : said
}

function scoreIn(cells: Cells, verdict: Verdict | undefined): Cells['score'] {
  const { metrics = [], score, pass } = cells
  if (score || metrics.length <= 1) return (cells.score ??= metrics[0])
  if (pass ?? (verdict && !isWeakPass(snakeCase(cells.status?.value ?? '')))) return undefined
  const keys = metrics.map(({ key }) => key)
  throw new Ambiguous(
    `its rows have several scores. Set fields to "score: ${keys[0] ?? ''}", or to "score: ${keys.join(', ')}" to hold each to pass-score`,
  )
}

function failureIn(cells: Cells, verdict: Verdict): Omit<ReadFailure, keyof CaseFacts | 'outcome'> {
  const { message, opinion, raw, answer, trace, status } = cells
  const explanation = verdict === 'errored' || isErrorText(opinion?.value ?? '') ? (message ?? opinion) : message
  const caught = verdict === 'errored' ? (raw ?? answer)?.value : undefined
  const error = errorIn(cells) ?? oddEnding(cells) ?? explanation?.value ?? caught ?? trace?.value
  if (error) return { message: error, trace: trace?.value }
  if (verdict === 'errored') return { message: status ? worded(status) : '', causeUnknown: true }
  // A grader's words may quote the answer, and the answer may say anything.
  if (opinion ?? raw ?? answer) return { message: opinion?.value ?? '', certain: true }
  return cells.error ? { message: '', certain: true } : { message: '', causeUnknown: true }
}

/** A script with no field for errors puts them where the answer would be, behind a label of its own. */
function errorIn({ error, raw, answer }: Cells): string | undefined {
  if (error) return error.value
  if (raw && isErrorText(raw.value)) return raw.value
  return answer && /^\[?(?:ERROR|EXCEPTION)[:\]]/.test(answer.value) ? answer.value : undefined
}

/** `stop_reason: spend_cap` or `status: rate_limited`. */
function oddEnding({ stop, status }: Cells): string | undefined {
  const isOdd = (cell: Cell<string> | undefined): cell is Cell<string> =>
    Boolean(cell?.value.trim()) && !isNeutral(snakeCase(cell?.value ?? '')) && !verdictOf(cell?.value)
  if (isOdd(stop)) return worded(stop)
  // Free text under `result` is an answer.
  return isOdd(status) &&
    (/status|state/i.test(status.key) || /^[\w-]{1,30}$/.test(status.value) || isErrorText(status.value))
    ? worded(status)
    : undefined
}

const worded = ({ key, value }: Cell<string>): string => `${key}: ${value}`
