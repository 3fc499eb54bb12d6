import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'

/** How much each part of a summary may show. */
export interface Room {
  /** Failures in full. */
  failures: number
  /** Rows of a table that is always in view. */
  rows: number
  /** Rows of a table that is folded away. */
  detail: number
}

export interface Page {
  result: Result
  context: Context
  room: Room
}
