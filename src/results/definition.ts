import * as v from 'valibot'
import type { Calls, Endpoint } from '../model/calls.js'
import type { BlindCase, FailedCase, PassedCase, SkippedCase } from '../model/case.js'
import type { Counts } from '../model/counts.js'
import type { Regression } from '../model/history.js'
import {
  DRILL_REASONS,
  JOB_RESULTS,
  type Attempt,
  type Drill,
  type Finding,
  type Observation,
  type Origin,
  type Proof,
  type Run,
  type Source,
} from '../model/observation.js'
import { isCaseReason, REASON_IDS } from '../model/reasons.js'
import type { TestFiles } from '../model/test-files.js'
import { FORMAT, VERSION } from './version.js'

/** Reading drops what is not listed here, so the compiler insists on every field of the model. */
type Every<Model> = Record<keyof Model, v.GenericSchema>

const text = v.string()
const number = v.number()
const flag = v.optional(v.boolean())
const amount = v.pipe(number, v.integer(), v.minValue(0))
const fraction = v.pipe(number, v.minValue(0), v.maxValue(1))
const counter = v.union([number, text, v.boolean()])
const reason = v.picklist(REASON_IDS)
const caseReason = v.picklist(REASON_IDS.filter(isCaseReason))

const counts = v.object({
  passed: amount,
  failed: amount,
  blind: amount,
  skipped: amount,
  measured: amount,
  total: amount,
} satisfies Every<Counts>)

const facts = {
  name: text,
  suite: text,
  project: v.optional(v.object({ name: text, suite: text })),
  file: v.optional(text),
  line: v.optional(number),
  whole: flag,
  score: v.optional(number),
  scores: v.optional(v.record(text, number)),
  trialOf: v.optional(text),
  weight: v.optional(number),
  calls: v.optional(number),
  assertions: v.optional(number),
  seconds: v.optional(number),
  times: v.optional(v.pipe(number, v.integer(), v.minValue(1))),
}
const error = { message: text, trace: v.optional(text) }

const storedCase = v.variant('outcome', [
  v.object({ outcome: v.literal('passed'), ...facts, flaky: flag } satisfies Every<PassedCase>),
  v.object({ outcome: v.literal('failed'), ...facts, ...error } satisfies Every<FailedCase>),
  v.object({
    outcome: v.literal('blind'),
    ...facts,
    ...error,
    reason: caseReason,
  } satisfies Every<BlindCase>),
  v.object({
    outcome: v.literal('skipped'),
    ...facts,
    message: v.optional(text),
    filtered: flag,
  } satisfies Every<SkippedCase>),
])
const cases = v.array(storedCase)

const finding = {
  reason,
  evidence: text,
  subject: v.optional(text),
  place: v.optional(v.object({ file: text, line: v.optional(number) })),
  skips: v.optional(number),
  alwaysBlocks: v.optional(v.literal(true)),
  cause: v.optional(caseReason),
  inCases: flag,
  ofBaseline: v.optional(v.literal(true)),
} satisfies Every<Finding>

const run = v.object({
  command: text,
  seconds: number,
  ending: v.variant('kind', [
    v.object({ kind: v.literal('exit'), code: number }),
    v.object({ kind: v.literal('signal'), signal: text, cancelled: v.optional(v.literal(true)) }),
    v.object({ kind: v.literal('timeout'), seconds: number }),
  ]),
  explainedBy: v.array(v.union([v.literal('cases'), reason])),
  hadErrors: v.boolean(),
  otherCause: v.optional(text),
  excerpt: v.optional(
    v.object({ kind: v.picklist(['errors', 'end']), text, file: v.optional(text), line: v.optional(number) }),
  ),
  annotated: v.optional(v.array(v.object({ title: text, file: text, line: v.optional(number) }))),
} satisfies Every<Run>)

const source = v.object({
  path: v.optional(text),
  format: text,
  state: v.picklist(['read', 'cached', 'stale', 'unreadable', 'confirms']),
  counts,
  detail: v.optional(text),
  homeMade: v.optional(v.literal(true)),
} satisfies Every<Source>)

const proof = v.object({
  setting: v.picklist(['assert', 'require', 'require-suites', 'require-coverage', 'test-files', 'control']),
  line: text,
  holds: v.boolean(),
  detail: text,
} satisfies Every<Proof>)

const attempt = v.object({
  counts,
  reasons: v.array(reason),
  seconds: number,
  waitedSeconds: number,
} satisfies Every<Attempt>)

const drill = v.object({ reason: v.picklist(DRILL_REASONS), calls: amount } satisfies Every<Drill>)

const endpoint = v.object({
  address: text,
  model: v.optional(text),
  requests: amount,
  answered: amount,
  lost: v.array(v.object({ reason: caseReason, requests: amount })),
  soft: amount,
  empty: amount,
  cutOff: amount,
  tokens: amount,
} satisfies Every<Endpoint>)

const calls = v.object({
  watched: v.array(text),
  unwatched: v.array(v.object({ runtime: text, why: text })),
  endpoints: v.array(endpoint),
  stayedGreen: v.array(text),
} satisfies Every<Calls>)

const testFiles = v.object({
  measured: v.array(text),
  notRun: v.array(text),
  unknown: v.array(text),
  hidesFiles: v.boolean(),
  flags: v.array(text),
} satisfies Every<TestFiles>)

const origin = v.object({
  commit: text,
  run: v.optional(number),
  attempt: v.optional(number),
  gate: text,
} satisfies Every<Origin>)

const observation = v.object({
  job: text,
  leg: text,
  directory: text,
  origin: v.optional(origin),
  run: v.optional(run),
  cases,
  findings: v.array(v.object(finding)),
  sources: v.array(source),
  deselected: amount,
  counters: v.record(text, counter),
  percentages: v.optional(v.array(text)),
  warnings: v.array(v.object({ ...finding, times: amount })),
  hints: v.array(text),
  proofs: v.array(proof),
  attempts: v.array(attempt),
  drill: v.optional(drill),
  calls: v.optional(calls),
  testFiles: v.optional(testFiles),
  needs: v.optional(v.record(text, v.picklist(JOB_RESULTS))),
} satisfies Every<Observation>)

const comparison = v.variant('compared', [
  v.object({ compared: v.literal(false), why: text }),
  v.object({
    compared: v.literal(true),
    before: counts,
    newlyFailing: cases,
    newlyBlind: cases,
    newlySkipped: cases,
    vanished: cases,
    movedCounters: v.array(v.object({ name: text, before: v.optional(counter), after: v.optional(counter) })),
    seconds: v.optional(v.object({ before: number, after: number })),
  }),
])

const regression = v.object({
  runs: amount,
  outdatedRuns: amount,
  cases: amount,
  change: v.optional(v.object({ before: number, after: number, margin: number })),
  chance: number,
  isWorse: v.boolean(),
  smallestDrop: v.optional(number),
  needs: v.optional(v.object({ runs: v.optional(amount), cases: v.optional(amount) })),
  suites: v.array(v.object({ name: text, before: number, after: number })),
} satisfies Every<Regression>)

/** schema/result.schema.json is generated from this. */
export const resultFile = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  name: text,
  verdict: v.picklist(['pass', 'fail', 'blind']),
  blocks: v.boolean(),
  counts,
  measuredFraction: v.nullable(fraction),
  passRate: v.nullable(fraction),
  score: v.nullable(number),
  reasons: v.array(reason),
  causes: v.array(
    v.object({ ...finding, cases: v.optional(amount), allowed: v.boolean(), allowLine: v.optional(text) }),
  ),
  changedBy: v.array(text),
  comparison: v.optional(comparison),
  regression: v.optional(regression),
  observations: v.pipe(v.array(observation), v.minLength(1)),
})

/** The parts that have a name of their own in the JSON Schema. */
export const definitions = { reason, counts, case: storedCase, observation, comparison }

const readBack = v.pick(resultFile, ['version', 'observations', 'causes', 'changedBy'])

/** Checks only what is read back: a verdict is always worked out afresh. */
export const validate = (document: unknown): v.SafeParseResult<typeof readBack> =>
  v.safeParse(readBack, document, { abortEarly: true })
