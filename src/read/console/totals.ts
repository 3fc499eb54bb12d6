import { unnamed, type ReadCase } from '../reading.js'

export interface Totals {
  passed?: number
  failed?: number
  skipped?: number
}

/** Before classifying, a blind case counts towards `failed`: it ended in an error. */
export function totalsOf(cases: ReadCase[]): Required<Totals> {
  const totals = { passed: 0, failed: 0, skipped: 0 }
  for (const found of cases) totals[columnOf(found)]++
  return totals
}

const columnOf = ({ outcome }: ReadCase): keyof Totals =>
  outcome === 'passed' || outcome === 'skipped' ? outcome : 'failed'

export function sumOfTotals(all: Totals[]): Required<Totals> {
  const sum = (column: keyof Totals): number => all.reduce((before, totals) => before + (totals[column] ?? 0), 0)
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') }
}

/** The totals of a summary that gives the number of all tests, and not of those that passed. */
export const outOf = (total: number, failed: number, skipped = 0): Required<Totals> => ({
  passed: total - failed - skipped,
  failed,
  skipped,
})

/**
 * The named cases, then unnamed ones up to a summary's totals.
 * Add what the summary leaves out, such as a file that did not load, afterwards.
 */
export function fillToTotals(
  named: ReadCase[],
  { passed = 0, failed = 0, skipped = 0 }: Totals,
  suite = '',
): ReadCase[] {
  const seen = totalsOf(named.filter(({ outcome }) => outcome !== 'scored'))
  const facts = { name: '', suite }
  return named.concat(
    unnamed(passed - seen.passed, { ...facts, outcome: 'passed' }),
    unnamed(failed - seen.failed, { ...facts, outcome: 'failed', message: '', causeUnknown: true }),
    unnamed(skipped - seen.skipped, { ...facts, outcome: 'skipped' }),
  )
}

/** As `fillToTotals`, but where more lines look like results than the summary counts, some were logs: those names go. */
export function fitToTotals(named: ReadCase[], totals: Totals, suite = ''): ReadCase[] {
  const room = { passed: 0, failed: 0, skipped: 0, ...totals }
  const fitting = named.filter(found => room[columnOf(found)]-- > 0)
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
