// What a reader gives back, and the ways to build its cases.
import { stripVTControlCharacters } from 'node:util'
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

export interface CaseError {
  message: string
  trace: string
}

export const firstLine = (text: string): string => text.split('\n', 1)[0] ?? ''

/** An error that its first line sums up. */
export const errorFrom = (trace: string): CaseError => ({ message: firstLine(trace), trace })

/** The error of a format that keeps the message and the stack apart. The stack may repeat the message. */
export function errorFromParts(message = '', stack = ''): CaseError {
  const trace = stack.includes(message) ? stack : `${message}\n${stack}`
  return { message: message.trim() || firstLine(stack.trimStart()), trace: trace.trim() }
}

export type FileAndLine = Pick<CaseFacts, 'file' | 'line'>

export const placeAt = (file?: string, line?: string): FileAndLine => (file ? { file, line: Number(line) } : {})

/** The first two groups of `pattern` that match are the file and the line. */
export const placeIn = (text: string, pattern: RegExp): FileAndLine =>
  placeAt(...((pattern.exec(text)?.slice(1).filter(Boolean) ?? []) as [string?, string?]))

/** A case that an error ended. Without the error's text, the rest of the output may account for it. */
export function endedBy(facts: CaseFacts, error: string | undefined): ReadFailure {
  const { message, trace } = errorFrom(stripVTControlCharacters(error ?? '').trim())
  return {
    ...facts,
    outcome: 'failed',
    message,
    ...(!trace && { causeUnknown: true }),
    ...(trace !== message && { trace }),
  }
}

/** A case in which a check said no. Its words may quote the model's answer, so they are never a cause. */
export function rejected(facts: CaseFacts, message: string): ReadFailure {
  return { ...facts, outcome: 'failed', message, certain: true }
}

export function unscored(facts: CaseFacts, message: string): ReadCase {
  return { ...facts, outcome: 'blind', reason: 'no-score', message }
}

/** The error of a hook, a file or a package, and whatever else is known of it. */
type WholeError = Partial<Omit<ReadFailure, 'outcome'>> & { message: string }

/** A failure that stands for an unknown number of tests. */
export function failedWhole(name: string, error: WholeError): ReadFailure {
  return { name, suite: '', ...error, whole: true, outcome: 'failed' }
}

/** One case for all the tests of a file or a package that did not compile or load. */
export function notBuilt(name: string, error: WholeError): BlindCase {
  return { name, suite: name, ...error, whole: true, outcome: 'blind', reason: 'not-built' }
}

/** An error of a test file itself. It did not load, unless something shows that it had. */
export function failedFile(file: string, error: WholeError, hadLoaded = false): ReadFailure | BlindCase {
  return (hadLoaded ? failedWhole : notBuilt)(file, { suite: file, file, ...error })
}

export const hasLostCause = (found: ReadCase): boolean => found.outcome === 'failed' && found.causeUnknown === true
export const lacksReason = (found: ReadCase): boolean => found.outcome === 'skipped' && !found.message
