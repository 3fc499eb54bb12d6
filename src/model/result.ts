import type { Case } from './case.js'
import type { Counts, Score } from './counts.js'
import type { History, Regression, Trend } from './history.js'
import type { Finding, Observations } from './observation.js'
import type { Reason } from './reasons.js'

export type Verdict = 'pass' | 'fail' | 'blind'

/** A finding, or all the blind cases that share a reason and an allowance. */
export interface Cause extends Finding {
  /** How many cases it made blind. Absent for a finding about the run. */
  cases?: number
  allowed: boolean
  /** The narrowest `allow-blind` line that would cover it. Absent if it is allowed, or cannot be. */
  allowLine?: string
}

export interface Judgement {
  verdict: Verdict
  /** False for a pass, and for a blind verdict whose every cause is allowed. */
  blocks: boolean
  counts: Counts
  /** A hook, a file or a package ended in an error, and stands as one case for all its tests. */
  hidesTests?: boolean
  score?: Score
  /** Failing reasons first, then what blocks, then what is allowed. */
  causes: Cause[]
  /** Every id found, allowed or not. */
  reasons: Reason[]
  /** Present when `min-pass-rate` is below 100%. */
  threshold?: {
    minPassRate: number
    /** Where the true rate lies, had the blind cases all failed or all passed. Absent if none is blind or none measured. */
    range?: [lowest: number, highest: number]
  }
  /** Suites that miss `min-suite-pass-rate`, or could. */
  weakSuites: { suite: string; verdict: Exclude<Verdict, 'pass'>; counts: Counts }[]
  /** Had the blocking blind cases failed, `detect-regression` would have failed the run. */
  couldHideRegression?: true
  /** The names of the settings without which the result would differ. */
  changedBy: string[]
  /** A non-zero exit was let through, so later commands of the script may not have run. */
  exitWaived: boolean
}

export interface MadeComparison {
  compared: true
  before: Counts
  newlyFailing: Case[]
  newlyBlind: Case[]
  newlySkipped: Case[]
  vanished: Case[]
  movedCounters: { name: string; before?: number | string | boolean; after?: number | string | boolean }[]
  /** Present when the run took ten times longer or shorter. */
  seconds?: { before: number; after: number }
}

export type Comparison = MadeComparison | { compared: false; why: string }

export interface Result {
  /** The `name` setting. */
  name: string
  observations: Observations
  judgement: Judgement
  /** No setting would notice a suite that shrinks. */
  isUnguarded?: boolean
  /** Absent unless `baseline` is set. */
  comparison?: Comparison
  /** Absent unless `detect-regression` is set. */
  regression?: Regression
  /** Absent without an earlier run. */
  trend?: Trend
  /** The last runs with this one, for saving. Absent unless `baseline` is set. */
  history?: () => History
  /** With `enforce: false`, the exit code that stands in for the verdict's. */
  unenforcedExit?: number
}

export const exitCodeOf = ({ verdict, blocks }: Judgement): number => (!blocks ? 0 : verdict === 'fail' ? 1 : 2)

export const finalExitCode = ({ judgement, unenforcedExit }: Result): number => unenforcedExit ?? exitCodeOf(judgement)

/** The verdict would block, and only `enforce: false` lets the run through. */
export const isLetThrough = ({ judgement, unenforcedExit }: Result): boolean => judgement.blocks && unenforcedExit === 0
