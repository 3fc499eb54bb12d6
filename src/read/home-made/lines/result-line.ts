import type { Counters } from '../../../model/observation.js'
import type { PipeName } from '../../../text/output.js'
import type { Tally } from '../tally.js'
import type { Verdict } from '../verdict-words.js'

interface Printed {
  /** Lines that one statement of a script printed have the same shape. */
  shape: string
  /** It can hardly be anything but a result. The others count only in company. */
  firm: boolean
}

/** `FAIL  parses dates (want 3, got 2)`. */
export interface CaseLine extends Printed {
  kind: 'case'
  verdict: Verdict
  name: string
  /** What the line says after the name. */
  remark: string
  calls?: number
  counters?: Counters
  /** The 10 of `[3/10]`. */
  planned?: number
  /** The lines under a failure. */
  details?: string[]
  /** What stands under it is the answer that was wrong. */
  showsAnswer?: boolean
}

/** `Testing changelog-writer... 3/4`. */
export interface SuiteLine extends Printed {
  kind: 'suite'
  /** Its figures may count something else, as in `coverage: 45/50`. The lines printed like it decide. */
  doubtful?: boolean
  name: string
  tally: Tally
}

/** `5 passed, 0 failed`. */
export interface TotalLine extends Printed {
  kind: 'total'
  tally: Tally
}

/** `all clean`, or `Result: FAIL`. */
export interface ClaimLine {
  kind: 'claim'
  passed: boolean
}

/** `Running 12 checks`. */
export interface PlanLine {
  kind: 'plan'
  total: number
}

/** `Testing docs-sync... `, with no result after it. */
export interface StartLine {
  kind: 'start'
}

export type ResultLine = StartLine | CaseLine | SuiteLine | TotalLine | ClaimLine | PlanLine

export type Placed<Result = ResultLine> = Result & {
  pipe: PipeName
  text: string
  /** Every known runner had finished on this pipe. */
  isAfterRunners?: boolean
}

/** How many of the lines under a failure are kept. */
export const MOST_DETAILS = 40
