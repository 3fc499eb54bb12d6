import type { Counters } from '../../../model/observation.js'
import type { PipeName } from '../../../text/output.js'
import type { StatedCounts } from '../tally.js'
import type { StatedOutcome } from '../verdict-words.js'

interface LineForm {
  /** Lines that one statement of a script printed have the same shape. */
  shape: string
  /** It can hardly be anything but a result. The others count only in company. */
  isSure: boolean
}

/** `FAIL  parses dates (want 3, got 2)`. */
export interface CaseLine extends LineForm {
  kind: 'case'
  verdict: StatedOutcome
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
  /** Only spaces part its verdict from the rest, as in `HTTP/1.1 200 OK`. */
  isProse?: boolean
  /** It stands under a heading such as `Failures:`, so it may name a case again. */
  isRecap?: boolean
}

/** `Testing changelog-writer... 3/4`. */
export interface SuiteLine extends LineForm {
  kind: 'suite'
  /** Its figures may count something else, as in `coverage: 45/50`. The lines printed like it decide. */
  doubtful?: boolean
  /** What its label says that it measures: right answers, as in `Exact match: 5/6`, or points, as in `Score: 86/100`. */
  measures?: 'answers' | 'points'
  name: string
  tally: StatedCounts
}

/** `5 passed, 0 failed`. */
export interface TotalLine extends LineForm {
  kind: 'total'
  tally: StatedCounts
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
  /** With other words around it, it counts only where nothing sums the run up. */
  isSure: boolean
}

/** `Ran 12 tests.`, which leaves it to the next line to say how they went. */
export interface RanLine {
  kind: 'ran'
  total: number
}

/** `Run aborted`. */
export interface StopLine {
  kind: 'stop'
}

/** `Could not parse the verdict, assuming pass`, or `Judge errors: 2`. */
export interface UngradedLine {
  kind: 'ungraded'
}

/** `Failures:`, above a list that names them again. */
export interface RecapLine {
  kind: 'recap'
}

/** `Testing docs-sync... `, with no result after it. */
export interface StartLine {
  kind: 'start'
  /** `[ RUN ] name` always gets a result, where a script's announcement may not. */
  isSure: boolean
}

export type ResultLine =
  StartLine | CaseLine | SuiteLine | TotalLine | ClaimLine | PlanLine | RanLine | StopLine | UngradedLine | RecapLine

export type Placed<Result = ResultLine> = Result & {
  pipe: PipeName
  text: string
  isIndented?: boolean
  /** Every known runner had finished on this pipe. */
  isAfterRunners?: boolean
  /** After the known runners, or before one that shows where it began. */
  isOutsideRunners?: boolean
  /** No words stand between it and the last line that looked like a result. */
  followsLast?: boolean
}

/** How many of the lines under a failure are kept. */
export const MOST_DETAILS = 40
