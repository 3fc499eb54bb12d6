import type { CaseReason } from './reasons.js'

export interface CaseFacts {
  /** Empty where the runner gave only totals. */
  name: string
  suite: string
  /** Under a monorepo tool, where `suite` shows both: the project, and the suite as its runner named it. */
  project?: { name: string; suite: string }
  /** As the runner wrote it. Presenters resolve it against the repository. */
  file?: string
  line?: number
  /** Stands for a whole file, suite or hook, so it hides an unknown number of tests. */
  whole?: boolean
  score?: number
  /** Each scorer's own value, by its name. */
  scores?: Record<string, number>
  /** The name that this case shares with its repeats, where `name` also tells which repeat it is. */
  trialOf?: string
  weight?: number
  calls?: number
  assertions?: number
  /** How long it took, where the runner says. */
  seconds?: number
}

export interface PassedCase extends CaseFacts {
  outcome: 'passed'
  flaky?: boolean
}

export interface FailedCase extends CaseFacts {
  outcome: 'failed'
  /** The error that ended the case, in short. */
  message: string
  /** That error in full, with its frames and causes. Never captured logs or a model's answer. */
  trace?: string
}

export interface BlindCase extends CaseFacts {
  outcome: 'blind'
  reason: CaseReason
  /** The words that show the reason. */
  message: string
  trace?: string
}

export interface SkippedCase extends CaseFacts {
  outcome: 'skipped'
  message?: string
  /** The runner puts the skip down to a name filter. */
  filtered?: boolean
}

export type Case = PassedCase | FailedCase | BlindCase | SkippedCase
export type Outcome = Case['outcome']
export const OUTCOMES: Outcome[] = ['passed', 'failed', 'blind', 'skipped']
