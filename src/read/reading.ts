import { countCases } from '../model/case-budget.js'
import type { BlindCase, CaseFacts, FailedCase, PassedCase, SkippedCase } from '../model/case.js'
import type { Counters, Finding } from '../model/observation.js'
import type { Settings } from '../settings/settings.js'
import type { Format } from './format.js'
import type { TaskRunner } from './monorepo/task-runner.js'
import type { RunRecord } from './test-source.js'
import type { Tool } from './tool.js'

/** A case that the tool scored without saying whether it passed. */
export interface ScoredCase extends CaseFacts {
  /** `score` is absent where the tool gave null, NaN or nothing. */
  outcome: 'scored'
  /** Each scorer's value where there are several: all must reach `pass-score`. */
  parts?: number[]
  /** The row's error, if it has one. */
  message?: string
}

export interface ReadFailure extends FailedCase {
  /** The source does not say what ended it, so errors elsewhere in the output may account for it. */
  causeUnknown?: boolean
  /** The tool itself says that a check did not hold, so no text can make it blind. */
  certain?: boolean
}

/**
 * A case as its tool tells it. Readers do not guess at causes: `blind` is only for what the format
 * itself states, such as a file that did not load (`not-built`) or a row with no scorer (`no-score`).
 */
export type ReadCase = PassedCase | ReadFailure | BlindCase | SkippedCase | ScoredCase

/** What one report of tests, or one run on the console, says. */
export interface Reading {
  /** The other kinds of `Contents` have a tag. */
  kind?: undefined
  /** The format or the runner, as the summary names it. */
  format: string
  /** Whose console it is. */
  tool?: Tool
  /** All the files in which a test passed or failed, where the cases do not say. */
  files?: Pick<RunRecord, 'passedFiles' | 'failedFiles'>
  /** Every case. Those known only from totals come from `unnamed`. */
  cases: ReadCase[]
  /** What the source itself shows: `incomplete`, `contradiction`, `nothing-selected`. */
  findings?: Finding[]
  deselected?: number
  counters?: Counters
  /** The counters that were written with a percent sign. Each holds the number as it was written. */
  percentages?: string[]
  /** What this evidence cannot show and the flag that would, in Markdown. Never foreign text. */
  hints?: string[]
  /** How it was read, such as which fields. */
  detail?: string
  /** The tool's exit codes for failed cases (1 always counts) and for an empty run. */
  exitCodes?: { failure?: number[]; empty?: number[] }
  /** No known runner or eval tool wrote it, so causes elsewhere in the output stand. */
  homeMade?: boolean
  /** A known eval tool wrote it, and it is `homeMade` only because it leaves its errors in the output. */
  isToolsOwn?: true
  /** Its format leaves out more than others do, such as a file that did not load. */
  isSparse?: true
  /** Failures that a pass of the same name follows in one suite. Reconcile decides whether they were attempts. */
  failedThenPassed?: [failure: ReadFailure, pass: PassedCase][]
  /** Reports with the same id are one run, written twice. */
  runId?: string
}

export interface ReadOptions extends Pick<Settings, 'fields' | 'linePattern' | 'assert' | 'require' | 'passScore'> {
  tools: Tool[]
  taskRunners: TaskRunner[]
  /** The output holds no other result, so figures such as an accuracy are kept though no setting names them. */
  keepsFigures?: boolean
  /** Every format but JUnit, which most reports are. The first that recognises a file reads it. */
  formats: () => Promise<Format[]>
}

/** Cases that are known only by their number. */
export function unnamed(times: number, sample: ReadCase): ReadCase[] {
  countCases(times)
  return times > 0 ? new Array<ReadCase>(Math.floor(times)).fill(sample) : []
}
