import { groupBy } from '../../../model/group-by.js'
import { completed } from '../tally.js'
import type { CaseLine, Placed, SuiteLine, TotalLine } from './result-line.js'
import { agree, formOf, sumOf } from './sums.js'

const MOST_COMPARED_FORMS = 100

/** A grand total stands for its parts, and a total in a second form repeats the first. */
export function distinctTotals(totals: Placed<TotalLine>[]): Placed<TotalLine>[] {
  const parts = totals.slice(0, -1)
  const last = totals.slice(-1)
  if (parts.length > 1 && sumOf(last).passed > 0 && agree(sumOf(parts), sumOf(last))) return last

  const forms = [...groupBy(totals, total => `${formOf(total)} ${total.text.replace(/[^a-z]|s\b/gi, '')}`).values()]
  const distinct: Placed<TotalLine>[][] = []
  for (const form of forms.slice(0, MOST_COMPARED_FORMS)) {
    const [sum, before] = [sumOf(form), sumOf(distinct.flat())]
    // `❌ 2 checks failed` after `3 passed, 2 failed`.
    const isEcho = agree(sum, before) || (sum.total === sum.failed && sum.failed === before.failed)
    if (distinct.length === 0 || !(isEcho || distinct.some(earlier => agree(sumOf(earlier), sum)))) distinct.push(form)
  }
  return distinct.concat(forms.slice(MOST_COMPARED_FORMS)).flat()
}

/** A closing list of failures, a table or the other pipe may name a case again. In one form, a repeat is another trial. */
export function withoutRepeats<Line extends Placed<CaseLine | SuiteLine>>(lines: Line[]): Line[] {
  if (new Set(lines.map(formOf)).size < 2) return lines
  const seen = new Map<string, { form: string; lines: Line[]; repeats: Map<string, number> }>()
  return lines.filter(line => {
    const key = `${line.kind === 'case' ? line.verdict : JSON.stringify(completed(line.tally))} ${line.name}`
    const first = seen.get(key) ?? { form: formOf(line), lines: [], repeats: new Map<string, number>() }
    seen.set(key, first)
    if (first.form === formOf(line)) return first.lines.push(line)
    const repeats = first.repeats.get(formOf(line)) ?? 0
    first.repeats.set(formOf(line), repeats + 1)
    const original = first.lines[repeats]
    // The closing list is often the one that says why.
    if (original?.kind === 'case' && line.kind === 'case' && !original.remark && !original.details?.length) {
      Object.assign(original, { remark: line.remark, details: line.details, showsAnswer: line.showsAnswer })
    }
    return !original
  })
}
