import type { Reason } from './reasons.js'

export const KEPT_RUNS = 20

/** A run's letter for each row of a history. A row that was skipped, or not there, has none of these. */
export const LETTERS = { passed: 'p', flaky: 'k', failed: 'f', blind: 'b' } as const

export interface PastRun {
  /** A letter for each row. Later rows may be missing. */
  outcomes: string
  scores?: (number | null)[]
  /** The cases that are known only from totals. */
  unnamed: { passed: number; failed: number; blind: number }
  /** Each scorer's mean. */
  scorers: [name: string, value: number][]
  /** Cost and tokens. */
  spent: [name: string, value: number][]
}

/** A table with a row for each trial of a named case, and a column for each run, the oldest first. */
export interface History {
  suites: string[]
  names: string[]
  runs: PastRun[]
}

/** One case's value from 0 to 1 in each run, this one last. Absent where it was not measured. */
export interface Series {
  suite: string
  values: (number | undefined)[]
  /** How far one failed trial moves the value. 0 for a score, which moves freely. */
  step: number
}

export interface Change {
  name: string
  /** The mean of the earlier runs. */
  before: number
  after: number
}

/** What `detect-regression` found. Values are shares of the whole scale. */
export interface Regression {
  /** The earlier runs that this one was held to. */
  runs: number
  /** Older runs, left out because the default branch has since become worse. */
  outdatedRuns: number
  /** The cases that were measured both now and then. */
  cases: number
  /** Absent without such cases. */
  change?: { before: number; after: number; margin: number }
  /** How often noise alone gives a run this bad. */
  chance: number
  isWorse: boolean
  /** The least drop that would be caught four times in five. Absent if none would. */
  smallestDrop?: number
  /** Present where the drop that was asked for would probably be missed: what would be enough, if anything. */
  needs?: { runs?: number; cases?: number }
  suites: Change[]
}

/** How a case that failed now, or was mended, did in the earlier runs. */
export interface CaseRecord {
  suite: string
  name: string
  state: 'broke' | 'failing' | 'flaky' | 'mended'
  passed: number
  runs: number
}

/** What the history says of this run, for the views. */
export interface Trend {
  /** The top of the scores' scale. Absent where values are pass rates. */
  scale?: number
  /** Each run's mean value, this one last. */
  levels: number[]
  records: CaseRecord[]
  /** For each allowed reason, the cases that have been blind for longest, this run included. */
  hidden: { reason: Reason; cases: number; runs: number }[]
  scorers: Change[]
  spent: Change[]
}
