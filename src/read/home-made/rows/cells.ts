import type { Counters } from '../../../model/observation.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { Verdict } from '../verdict-words.js'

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
  /** How many of its keys could be counts of cases. */
  counts?: number
}

export const disagreement = (one: string, other: string): Ambiguous =>
  new Ambiguous(
    `"${one}" and "${other}" disagree on whether a row passed. Set fields to "pass: ${one}" or "pass: ${other}"`,
  )
