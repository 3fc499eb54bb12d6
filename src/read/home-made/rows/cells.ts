import type { Counters } from '../../../model/observation.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { Spent } from '../../scores/spending.js'
import type { StatedOutcome } from '../verdict-words.js'

/** A file that could be read in more than one way. */
export class Ambiguous extends Unreadable {}

export interface Cell<Value> {
  key: string
  value: Value
}

/** What one record says. A cell with no value has a key for it, which was left blank. */
export interface Cells extends Partial<
  Record<'name' | 'suite' | 'trace' | 'raw' | 'answer' | 'message' | 'log' | 'opinion' | 'arm' | 'file', Cell<string>>
> {
  pass?: Cell<StatedOutcome | undefined>
  /** The worst of `verdict: true`, `tool_correct: false` and the like, which decide where the row has no plain verdict. */
  check?: Cell<StatedOutcome | undefined>
  /** How many of the cases behind the row's mean have no score. */
  unscored?: Cell<number>
  status?: Cell<string>
  /** Each scorer's value. */
  score?: Cell<(number | undefined)[]>
  /** Columns such as `judge_score`, which stand in where there is no plain `score`. */
  metrics?: Cell<(number | undefined)[]>[]
  /** Columns such as `recall`, which stand in where a row says only that nothing threw. */
  figures?: Cell<(number | undefined)[]>[]
  error?: Cell<string | undefined>
  stop?: Cell<string>
  /** Why a pass of this row would prove nothing, such as an answer that holds no text. */
  flaw?: string
  /** The answer is the expected one, so it needed neither more tokens nor a grader. */
  isMatched?: boolean
  /** The error of one of the row's checks or metrics. */
  gradersError?: string
  weight?: Cell<number>
  calls?: Cell<number>
  spent?: Spent
  /** The names of the scorers, in the order of `score`, where the row gives them. */
  scorers?: string[]
  line?: number
  skipped?: boolean
  /** The rows' own `X_calls` and `X_errors`. */
  counters?: Counters
  holdsList?: boolean
  /** How many of its keys could be counts of cases. */
  counts?: number
}

/** With a score or a check beside it, such a status only says that nothing threw. */
export const isWeakPass = (status: Cells['status']): boolean => /^\s*(?:ok|succe)/i.test(status?.value ?? '')

/** Only the key that shows the failure is offered, since the other would hide it. */
export const disagreement = (passing: string, failing: string): Ambiguous =>
  new Ambiguous(
    `"${passing}" says that a row passed, and "${failing}" that it did not. Set fields to the one that decides, such as "pass: ${failing}"`,
  )
