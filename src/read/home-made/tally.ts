import type { ReadCase } from '../reading.js'
import { numberIn, snakeCase } from './spelling.js'

/** The counts that a script gives for itself. */
export interface StatedCounts {
  passed?: number
  failed?: number
  errors?: number
  skipped?: number
  total?: number
}

const NOUNS =
  'tests?|cases?|checks?|scenarios?|evals?|examples?|samples?|specs?|specifications|assertions?|trials?|instances?|tasks?|questions?'
export const CASE_NOUN = `(?:${NOUNS})`

const PADDING = new RegExp(`(?:^|_)(?:n|num|number|of|count|total|run|ran|test_cases|${NOUNS})(?=_|$)`, 'g')
const KINDS: [RegExp, keyof StatedCounts][] = [
  [/^(?:pass|passed|passes|passing|ok|success|successes|successful|succeeded|resolved|solved|correct)$/, 'passed'],
  [/^(?:fail|failed|fails|failing|failures?|unresolved|unsolved|incorrect|wrong)$/, 'failed'],
  [/^(?:errors?|errored|crashed|crashing|timed_out)$/, 'errors'],
  [/^(?:skip|skipped|skips|pendings?|ignored|excluded|omitted|omissions?)$/, 'skipped'],
]

/** Which count a label such as `num_passed`, `Tests failed` or `total_cases` stands for. */
export function tallyKey(label: string): keyof StatedCounts | undefined {
  const key = snakeCase(label)
  const word = key
    .replace(PADDING, '')
    .replace(/(?<=correct|wrong)_(?:answers|predictions|responses)$/, '')
    .replace(/^_/, '')
  if (word) return KINDS.find(([pattern]) => pattern.test(word))?.[1]
  // `trial: 2` and `run: 7` number one of many.
  return /total|count|s(?:_|$)|^n$/.test(key) ? 'total' : undefined
}

export function tallyOf(entries: Iterable<[string, unknown]>): StatedCounts {
  const tally: StatedCounts = {}
  for (const [label, value] of entries) {
    const count = numberIn(value)
    if (count === undefined || count < 0 || !Number.isInteger(count) || String(value).includes('%')) continue
    const key = tallyKey(label)
    if (key && (tally[key] === undefined || label === key)) tally[key] = count
  }
  return tally
}

/** One count alone says nothing: `passed: 5` may be of 5 or of 500. */
export const isWhole = ({ passed, failed, total }: StatedCounts): boolean =>
  [passed, failed, total].filter(count => count !== undefined).length >= 2

export type FullCounts = Required<Omit<StatedCounts, 'errors'>>

/** Works out what a tally leaves unsaid. Cases that it does not account for leave `total` above the other three. */
export function completed({ passed, failed, errors = 0, skipped = 0, total }: StatedCounts): FullCounts {
  const rest = (taken: number): number => Math.max(0, (total ?? 0) - skipped - taken)
  let failures = (failed ?? 0) + errors
  // Some scripts count errors among the failures and some beside them.
  if (passed !== undefined && total !== undefined) {
    failures = failed === undefined ? rest(passed) : Math.max(failed, Math.min(failures, rest(passed)))
  }
  const passes = passed ?? rest(failures)
  return { passed: passes, failed: failures, skipped, total: Math.max(total ?? 0, passes + failures + skipped) }
}

export function countOutcomes(cases: ReadCase[]): Record<ReadCase['outcome'], number> {
  const counts = { passed: 0, failed: 0, blind: 0, skipped: 0, scored: 0 }
  for (const { outcome } of cases) counts[outcome]++
  return counts
}
