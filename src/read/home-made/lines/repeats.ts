import { groupBy } from '../../../model/group-by.js'
import { completed, type FullCounts } from '../tally.js'
import type { CaseLine, Placed, SuiteLine, TotalLine } from './result-line.js'
import { agree, formOf, isFailure, sumOf, makesUp } from './sums.js'

const MOST_COMPARED_FORMS = 100

/** `❌ 2 checks failed` after `3 passed, 2 failed` says nothing new. */
const isPartOf = (part: FullCounts, whole: FullCounts): boolean =>
  (['passed', 'failed', 'skipped'] as const).every(key => part[key] === 0 || part[key] === whole[key])

/** A grand total stands for its parts, and a total in a second form repeats the first. */
export function distinctTotals(totals: Placed<TotalLine>[]): Placed<TotalLine>[] {
  const parts = totals.slice(0, -1)
  const last = totals.slice(-1)
  const [sum, grand] = [sumOf(parts), sumOf(last)]
  // A case that belongs to no part may have failed too.
  if (parts.length > 1 && grand.passed > 0 && grand.passed === sum.passed && grand.failed >= sum.failed) return last

  const forms = [...groupBy(totals, total => `${formOf(total)} ${total.text.replace(/[^a-z]|s\b/gi, '')}`).values()]
  // Whole totals come first, so that a lone count is held against them wherever it stands.
  const isLone = ([first]: TotalLine[]): number => Number(Object.keys(first?.tally ?? {}).length < 2)
  const distinct: Placed<TotalLine>[][] = []
  for (const form of forms.slice(0, MOST_COMPARED_FORMS).sort((one, other) => isLone(one) - isLone(other))) {
    const own = sumOf(form)
    const earlier = [sumOf(distinct.flat()), ...distinct.map(sumOf)]
    const isRepeat = earlier.some(before => (isLone(form) ? isPartOf(own, before) : agree(own, before)))
    if (distinct.length === 0 || !isRepeat) distinct.push(form)
  }
  return distinct.concat(forms.slice(MOST_COMPARED_FORMS)).flat()
}

/** A case's name as two listings would share it: an id such as `cap-peru` stands for the words after it. */
export function identityOf({ name }: CaseLine): string {
  const plain = name.toLowerCase().replace(/^[\s"'[(]+|["'\]).…]{1,5}$/g, '')
  return /^(?=\S*[\d_-])\S*\p{L}[^\s\]):]*/u.exec(plain)?.[0] ?? plain
}

const keyOf = (line: CaseLine | SuiteLine): string =>
  line.kind === 'suite'
    ? `${JSON.stringify(completed(line.tally))} ${line.name}`
    : isFailure(line)
      ? `failed ${identityOf(line)}`
      : `${line.verdict} ${line.name}`

/** The closing list is often the one that says why. */
function addDetails(original: CaseLine, { remark, details, showsAnswer }: CaseLine): void {
  if (!original.remark && !original.details?.length) Object.assign(original, { remark, details, showsAnswer })
}

/** A closing list of failures, a table or the other pipe may name a case again. In one form, a repeat is another trial. */
export function withoutRepeats<Line extends Placed<CaseLine | SuiteLine>>(lines: Line[]): Line[] {
  if (new Set(lines.map(formOf)).size < 2) return lines
  const seen = new Map<string, { form: string; lines: Line[]; repeats: Map<string, number> }>()
  return lines.filter(line => {
    const key = keyOf(line)
    const first = seen.get(key) ?? { form: formOf(line), lines: [], repeats: new Map<string, number>() }
    seen.set(key, first)
    if (first.form === formOf(line)) return first.lines.push(line)
    const repeats = first.repeats.get(formOf(line)) ?? 0
    first.repeats.set(formOf(line), repeats + 1)
    const original = first.lines[repeats]
    if (original?.kind === 'case' && line.kind === 'case') addDetails(original, line)
    return !original
  })
}

/** Where the lines of one form make up the whole total, the others list the same cases again or their steps. */
export function formOfTotal(lines: Placed<CaseLine>[], total: FullCounts): Placed<CaseLine>[] | undefined {
  const forms = [...groupBy(lines, formOf).values()]
  const failuresOf = (form: CaseLine[]): number => form.filter(isFailure).length
  const own = forms.find(form => makesUp(form, total))
  if (!own || total.passed === 0 || (total.failed === 0 && lines.some(isFailure))) return undefined
  const isOwnListing = ({ isIndented, isRecap }: Placed<CaseLine>): boolean => !isIndented && !isRecap
  if (forms.some(form => failuresOf(form) > total.failed && form.some(isOwnListing))) return undefined
  const form = own[0] && formOf(own[0])
  return lines.filter(line => formOf(line) === form || line.verdict === 'skipped')
}
