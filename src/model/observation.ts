import type { Calls } from './calls.js'
import type { Case } from './case.js'
import type { Counts } from './counts.js'
import type { CaseReason, Reason } from './reasons.js'
import type { TestFiles } from './test-files.js'

/** A reason that concerns the run, not one case. */
export interface Finding {
  reason: Reason
  /** What shows it: the run's own words where there are any. Plain text. */
  evidence: string
  /** The file, `reports` line, suite or job concerned, which an `allow-blind` glob can match. */
  subject?: string
  /** Where in the repository it stands, from the root. */
  place?: { file: string; line?: number }
  /** How many skipped cases it stands for, so that allowing it also excuses them under the default floor. */
  skips?: number
  /** No allowance covers it, though its reason can be allowed: the gate itself was cancelled. */
  alwaysBlocks?: true
  /** Why the calls to the subject were lost. Allowing or retrying that reason covers this finding too. */
  cause?: CaseReason
  /** Blind cases account for all those calls, so allowing the cases covers it as well. */
  inCases?: boolean
  /** It comes of the earlier runs as much as of this one, so it does not keep this run from being saved as one. */
  ofBaseline?: true
}

export const incomplete = (evidence: string, subject?: string): Finding =>
  subject === undefined ? { reason: 'incomplete', evidence } : { reason: 'incomplete', evidence, subject }

export const contradiction = (evidence: string): Finding => ({ reason: 'contradiction', evidence })

export type Ending =
  | { kind: 'exit'; code: number }
  | { kind: 'signal'; signal: string; cancelled?: true }
  | { kind: 'timeout'; seconds: number }

/** Whole lines of the output: the errors that a compiler, a linter or a floor printed, or else its end. */
export interface Excerpt {
  kind: 'errors' | 'end'
  text: string
  /** Where the first error is, as the tool wrote it. */
  file?: string
  line?: number
}

/** An error annotation that the command made itself. */
export interface OwnAnnotation {
  title: string
  file: string
  line?: number
}

export interface Run {
  command: string
  seconds: number
  ending: Ending
  /** What gives exactly this non-zero ending: cases that ended in an error, or a reason. */
  explainedBy: ('cases' | Reason)[]
  /** Some case ended in an error, whether or not the exit code is the runner's usual one for that. */
  hadErrors: boolean
  /** Something beside the cases that the runner says fails the run, such as a coverage floor. */
  otherCause?: string
  /** Present where the cases do not tell how the run ended. */
  excerpt?: Excerpt
  annotated?: OwnAnnotation[]
}

/** One thing that was read: a report, or one runner's part of the console. */
export interface Source {
  /** From the working directory. Absent for the console. */
  path?: string
  format: string
  /** `stale`: an old file, left out. `confirms`: a console whose cases a report already holds. */
  state: 'read' | 'cached' | 'stale' | 'unreadable' | 'confirms'
  counts: Counts
  /** How it was read, such as the fields of a home-made report. */
  detail?: string
  /** No known runner or eval tool wrote it. */
  homeMade?: true
}

/** One piece of required evidence. One that does not hold also leaves a finding. */
export interface Proof {
  setting: 'assert' | 'require' | 'require-suites' | 'require-coverage' | 'test-files' | 'control'
  /** The line of that setting, or the control script. */
  line: string
  holds: boolean
  /** What was seen: the counters' values, the suites or files that fell short, the control's counts. */
  detail: string
}

export const DRILL_REASONS = ['credit', 'auth', 'rate-limit', 'unavailable', 'network'] as const
export type DrillReason = (typeof DRILL_REASONS)[number]

export interface Drill {
  reason: DrillReason
  /** Calls that reached the stand-in provider. */
  calls: number
}

/** An earlier try that `retry-blind` replaced. */
export interface Attempt {
  counts: Counts
  reasons: Reason[]
  seconds: number
  waitedSeconds: number
}

/** Nested counters have dotted names: `detectors.output_drift`. */
export type Counters = Record<string, number | string | boolean>

export const JOB_RESULTS = ['success', 'failure', 'cancelled', 'skipped'] as const
export type JobResult = (typeof JOB_RESULTS)[number]

/** The workflow run that gave a result. */
export interface Origin {
  /** For a pull request, its head. */
  commit: string
  run?: number
  attempt?: number
  /** Tells the gates of one job apart. */
  gate: string
}

/** All that one run showed, before any floor, threshold or allowance. */
export type Observation = Readonly<{
  /** The workflow job's id. Empty on the command line. */
  job: string
  /** The matrix leg, such as `ubuntu-latest, 20`. Empty without a matrix. */
  leg: string
  /** The working directory from the repository root, with forward slashes. Empty at the root. */
  directory: string
  /** Absent outside a workflow. */
  origin?: Origin
  /** Absent where reports were only read. */
  run?: Run
  cases: Case[]
  findings: readonly Finding[]
  sources: Source[]
  /** Tests that the runner deselected or gave to another shard: shown, never counted. */
  deselected: number
  counters: Counters
  /** The counters that were written with a percent sign, and so run from 0 to 100. */
  percentages?: string[]
  /** Causes seen outside any case after a known runner finished. They decide nothing. */
  warnings: (Finding & { times: number })[]
  /** One line each on what the evidence cannot show, and the flag that would. Our own words, in Markdown. */
  hints: readonly string[]
  proofs: readonly Proof[]
  attempts: Attempt[]
  drill?: Drill
  /** Absent where the gate did not try to watch them. */
  calls?: Calls
  /** Absent outside a repository. */
  testFiles?: TestFiles
  /** The results of the jobs in `needs`. */
  needs?: Record<string, JobResult>
}>

/** This run's own observation first, then those that it read from result files. */
export type Observations = [Observation, ...Observation[]]

/** A copy in which the run's own observation has more facts. Findings, proofs and hints are added to those it has. */
export const withMore = ([own, ...joined]: Observations, more: Partial<Observation>): Observations => [
  {
    ...own,
    ...more,
    findings: [...own.findings, ...(more.findings ?? [])],
    proofs: [...own.proofs, ...(more.proofs ?? [])],
    hints: [...own.hints, ...(more.hints ?? [])],
  },
  ...joined,
]

export function casesOf<Found>(holders: { cases: Found[] }[]): Found[] {
  if (holders.length === 1 && holders[0]) return holders[0].cases
  // `flatMap` takes ten times as long over a million cases.
  const all = new Array<Found>(holders.reduce((sum, { cases }) => sum + cases.length, 0))
  let next = 0
  for (const { cases } of holders) cases.forEach(found => (all[next++] = found))
  return all
}

/** Absent where no command ran. */
export function secondsOf(observations: Pick<Observation, 'run'>[]): number | undefined {
  const durations = observations.flatMap(({ run }) => run?.seconds ?? [])
  return durations.length > 0 ? durations.reduce((sum, seconds) => sum + seconds) : undefined
}

/** A command ran, and nothing in its output or its reports was known as a runner's or as a result. */
export const isUnread = ({ run, sources }: Observation): boolean => run !== undefined && sources.length === 0
