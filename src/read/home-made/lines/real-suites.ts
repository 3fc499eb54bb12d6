import { groupBy } from '../../../model/group-by.js'
import { completed } from '../tally.js'
import { isChore } from './case-line.js'
import { withoutRepeats } from './repeats.js'
import type { CaseLine, Placed, SuiteLine, TotalLine } from './result-line.js'
import { sumOf, formOf, makesUp, agree } from './sums.js'

/** `Execution accuracy: 5/6` under five ticks and a cross is their total, unless another figure is worse. */
export function totalOfCases(lines: Placed<SuiteLine>[], cases: Placed<CaseLine>[]): Placed<TotalLine>[] {
  const passes = cases.filter(line => line.verdict === 'passed' && !isChore(line)).length
  // Whatever its label, a share that counts just the passes that were read shows failures in words that are not known.
  const [only, second] = lines
  if (only && !second && !only.doubtful && passes > 1 && passes === cases.length && only.tally.passed === passes)
    return [{ ...only, kind: 'total' }]
  const shares = lines.filter(({ measures }) => measures === 'answers')
  const [worst] = shares.toSorted((one, other) => sumOf([other]).failed - sumOf([one]).failed)
  if (!worst || cases.length === 0) return []
  const listings = [cases, ...groupBy(cases, formOf).values()]
  return listings.some(listing => makesUp(listing, sumOf([worst]))) ? [{ ...worst, kind: 'total' }] : []
}

/** `Smoke tests: 5 passed, 0 failed` or `Exact match: 5/6` is the total, where it is the only one. */
export function loneTotal(
  suites: Placed<SuiteLine>[],
  all: Placed<SuiteLine>[],
  cases: CaseLine[],
): Placed<TotalLine>[] {
  const [only, second] = suites.length > 0 ? suites : all.filter(({ measures }) => measures === 'answers')
  if (!only || second) return []
  const passes = cases.filter(line => line.verdict === 'passed' && !isChore(line)).length
  const isTotal = suites.length > 0 ? only.tally.failed !== undefined : passes === 0 || passes === only.tally.passed
  return isTotal ? [{ ...only, kind: 'total' }] : []
}

export function realSuites(
  all: Placed<SuiteLine>[],
  totals: Placed<TotalLine>[],
  cases: CaseLine[],
): Placed<SuiteLine>[] {
  // Above `Score: 86/100`, `Bus factor 15/15` is points.
  const lines = all.some(({ measures }) => measures === 'points') ? all.filter(({ isSure }) => isSure) : all
  const total = sumOf(totals)
  const forms = [...groupBy(lines, formOf).values()]
  const confirmed = totals.length > 0 && forms.find(form => agree(sumOf(form), total))
  if (confirmed) return confirmed
  // Where the case lines already make up the total, other figures count only for a failure that it hides.
  if (total.passed > 0 && total.passed === cases.filter(({ verdict }) => verdict === 'passed').length) {
    return lines.filter(({ isSure, tally }) => isSure && completed(tally).failed > 0 && total.failed === 0)
  }
  const kept: Placed<SuiteLine>[][] = []
  for (const form of forms) {
    const isList =
      new Set(form.map(({ name }) => name)).size > 1 &&
      form.filter(({ doubtful }) => doubtful).length * 2 <= form.length
    const isResults = isList || form.some(({ isSure }) => isSure)
    const isRepeat = kept.some(earlier => earlier.length === form.length && agree(sumOf(earlier), sumOf(form)))
    if (isResults && !isRepeat && !isProgress(form)) kept.push(isList ? form : form.filter(({ doubtful }) => !doubtful))
  }
  return withoutRepeats(kept.flat())
}

/** `a.txt... 1/3`, `b.txt... 2/3`, `c.txt... 3/3`. */
const isProgress = (form: SuiteLine[]): boolean =>
  form.length > 2 &&
  form.every(({ tally }, index) => tally.total === form.length && tally.passed === index + 1) &&
  !form.some(({ isSure }) => isSure)
