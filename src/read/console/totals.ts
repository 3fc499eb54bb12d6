import { unnamed, type ReadCase } from '../reading.js'

export interface Totals {
  passed?: number
  failed?: number
  skipped?: number
}

/**
 * The named cases, then unnamed ones up to a summary's totals. A blind case counts towards `failed`,
 * so add what the summary leaves out, such as a file that did not load, afterwards.
 */
export function fillToTotals(
  named: ReadCase[],
  { passed = 0, failed = 0, skipped = 0 }: Totals,
  suite = '',
): ReadCase[] {
  const seen = { passed: 0, failed: 0, blind: 0, skipped: 0, scored: 0 }
  for (const { outcome } of named) seen[outcome]++
  const facts = { name: '', suite }
  return named.concat(
    unnamed(passed - seen.passed, { ...facts, outcome: 'passed' }),
    unnamed(failed - seen.failed - seen.blind, { ...facts, outcome: 'failed', message: '', causeUnknown: true }),
    unnamed(skipped - seen.skipped, { ...facts, outcome: 'skipped' }),
  )
}

/** As `fillToTotals`, but where more lines look like results than the summary counts, some were logs: those names go. */
export function fitToTotals(named: ReadCase[], totals: Totals, suite = ''): ReadCase[] {
  const room = { passed: 0, failed: 0, skipped: 0, ...totals }
  const fitting = named.filter(
    ({ outcome }) => room[outcome === 'passed' || outcome === 'skipped' ? outcome : 'failed']-- > 0,
  )
  return fillToTotals(fitting, totals, suite)
}

/** Looks up the number beside any of these labels. Several labels add up, and an absent one is 0. */
export type CountOf = (...labels: string[]) => number

/** Reads `3 passed, 1 expected fail | 2 skipped (6)`: a label is the words after its number, up to `in` or a mark. */
export const countsBeforeLabels = (text: string): CountOf =>
  lookUp(text.matchAll(/(?<![\w.])(?<count>\d+) (?<label>[a-z]+(?: (?!in\b)[a-z]+){0,3})/gi))

/** Reads `Tests run: 4, Failures: 1` and `failures=1, expected failures=2`. */
export const countsAfterLabels = (text: string): CountOf =>
  lookUp(text.matchAll(/\b(?<label>[a-z]+(?: [a-z]+){0,3})[:=] *(?<count>\d+)/gi))

function lookUp(matches: Iterable<RegExpMatchArray>): CountOf {
  const counts = new Map<string | undefined, number>()
  for (const { groups } of matches) counts.set(groups?.label?.toLowerCase(), Number(groups?.count))
  return (...labels) => labels.reduce((sum, label) => sum + (counts.get(label.toLowerCase()) ?? 0), 0)
}
