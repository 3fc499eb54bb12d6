import type { DrillReason, JobResult } from '../model/observation.js'
import type { AllowableReason, CaseReason } from '../model/reasons.js'
import type { Share } from '../model/share.js'

/** A script for the shell, or a program with its arguments. */
export type Command = string | [program: string, ...args: string[]]

export interface Glob {
  source: string
  matches: (text: string) => boolean
}

export interface TestFileGlob extends Glob {
  /** It stands for the files that have a usual name and declare a test. */
  isAuto: boolean
}

/** A user's regular expression, matched in linear time. */
export interface UserPattern {
  source: string
  groupNames: string[]
  test: (text: string) => boolean
  /** The named groups that took part in the first match. */
  match: (text: string) => Partial<Record<string, string>> | undefined
}

export interface Allowance {
  reason: AllowableReason
  glob?: Glob
}

export interface BlindPattern {
  reason: CaseReason
  pattern: UserPattern
}

export const FIELD_KEYS = ['cases', 'name', 'suite', 'pass', 'score', 'weight', 'error', 'calls'] as const
export type Fields = Partial<Record<(typeof FIELD_KEYS)[number], string>>

export const DISPLAYS = ['check', 'status', 'comment', 'comment-if-red'] as const
export type Display = (typeof DISPLAYS)[number]

/** An absent floor or threshold is one that the user left at its default. */
export interface Settings {
  run?: Command
  shell?: string
  /** Absolute. */
  workingDirectory: string
  timeoutSeconds?: number
  reports: string[]
  name?: string
  leg: string
  minTests?: number
  minReports?: number
  minMeasuredFraction?: Share
  minPassRate?: Share
  minSuitePassRate?: Share
  allowBlind: Allowance[]
  /** Whether a line of `reports` that matches only old files is read all the same, as allowing `stale-report` implies. */
  countsOldReports: (line: string) => boolean
  maxAllowedBlind?: number | Share
  blindPatterns: BlindPattern[]
  passScore?: number
  fields: Fields
  linePattern?: UserPattern
  /** Expressions whose syntax has been checked. */
  require: string[]
  assert: string[]
  requireSuites: Glob[]
  requireCoverage: Glob[]
  testFiles: TestFileGlob[]
  control?: string
  drill?: DrillReason
  /** Absent for `auto`. A list stands for `on`, and holds the hosts to count beside the known providers. */
  watchCalls?: 'off' | string[]
  retryBlind: number
  baseline?: string
  maxDrop?: Share
  detectRegression?: Share
  needs?: Record<string, JobResult>
  enforce: boolean
  resultFile?: string
  publish: Display[]
  token?: string
}
