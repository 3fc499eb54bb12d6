import { groupBy } from '../../../model/group-by.js'
import { completed, type FullTally } from '../tally.js'
import { isChore } from './case-line.js'
import type { CaseLine, ClaimLine, Placed, ResultLine, SuiteLine, TotalLine } from './result-line.js'

/** The lines that are results, each set of figures once. */
export interface Evidence {
  cases: Placed<CaseLine>[]
  suites: Placed<SuiteLine>[]
  totals: Placed<TotalLine>[]
  claims: Placed<ClaimLine>[]
  planned: number
}

export const isFailure = ({ verdict }: CaseLine): boolean => verdict === 'failed' || verdict === 'errored'

const formOf = ({ pipe, shape }: Placed<CaseLine | SuiteLine | TotalLine>): string => `${pipe} ${shape}`

export function sumOf(lines: (SuiteLine | TotalLine)[]): FullTally {
  const sum = { passed: 0, failed: 0, skipped: 0, total: 0 }
  for (const { tally } of lines) {
    const full = completed(tally)
    for (const key of ['passed', 'failed', 'skipped', 'total'] as const) sum[key] += full[key]
  }
  return sum
}

const agree = (one: FullTally, other: FullTally): boolean => one.passed === other.passed && one.failed === other.failed

export function evidenceIn(results: Placed[]): Evidence {
  const ofKind = <Kind extends ResultLine['kind']>(kind: Kind): Placed<Extract<ResultLine, { kind: Kind }>>[] =>
    results.filter((result): result is Placed<Extract<ResultLine, { kind: Kind }>> => result.kind === kind)
  const totals = distinctTotals(ofKind('total'))
  const claims = ofKind('claim')
  const cases = realCases(ofKind('case'), totals, claims.length > 0)
  const planned = ofKind('plan').reduce((most, { total }) => Math.max(most, total), 0)
  return { cases, suites: realSuites(ofKind('suite'), totals, cases), totals, claims, planned }
}

/** A grand total stands for its parts, and a total in a second form repeats the first. */
function distinctTotals(totals: Placed<TotalLine>[]): Placed<TotalLine>[] {
  const forms = [...groupBy(totals, total => `${formOf(total)} ${total.text.replace(/[^a-z]|s\b/gi, '')}`).values()]
  const distinct: Placed<TotalLine>[][] = []
  for (const form of forms.slice(0, 100)) {
    const sum = sumOf(form)
    // `❌ 2 checks failed` after `3 passed, 2 failed`.
    const isEcho = sum.total === sum.failed && sum.failed === sumOf(distinct.flat()).failed
    if (isEcho && distinct.length > 0) continue
    if (distinct.some(earlier => agree(sumOf(earlier), sum))) continue
    if (distinct.length < 2 || !agree(sumOf(distinct.flat()), sum)) distinct.push(form)
  }
  return distinct.concat(forms.slice(100)).flat()
}

function realCases(lines: Placed<CaseLine>[], totals: Placed<TotalLine>[], isClosed: boolean): Placed<CaseLine>[] {
  const total = sumOf(totals)
  const forms = new Set(lines.filter(line => line.verdict === 'passed' || line.firm).map(formOf))
  let unlisted = total.failed - lines.filter(line => line.firm && isFailure(line)).length
  // `ERROR: …` and `attempt 1... failed` are also what a log says.
  const isCase = (line: Placed<CaseLine>): boolean => {
    if (line.firm || line.verdict === 'passed') return true
    if (line.verdict === 'errored' && totals.length > 0)
      return line.shape.split(' ')[1] !== ':' || forms.has(formOf(line)) ? unlisted-- > 0 : false
    return forms.has(formOf(line)) || (isFailure(line) && unlisted-- > 0)
  }
  const cases = withoutRepeats(lines.filter(isCase))
  const passes = cases.filter(({ verdict }) => verdict === 'passed')
  const telling = passes.filter(line => line.firm || !isChore(line))
  if (totals.length > 0)
    return passes.length > total.passed
      ? cases.filter(line => line.verdict !== 'passed' || line.firm || !isChore(line))
      : cases
  // A tick or two may come from any tool.
  const isHarness = telling.length > (isClosed ? 0 : 1) || cases.some(({ firm }) => firm)
  if (!isHarness) return []
  const tellingForms = new Set(telling.map(formOf))
  return cases.filter(line => line.verdict !== 'passed' || tellingForms.has(formOf(line)))
}

/** A closing list of failures, a table or the other pipe may name a case again. In one form, a repeat is another trial. */
function withoutRepeats<Line extends Placed<CaseLine | SuiteLine>>(lines: Line[]): Line[] {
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

function realSuites(lines: Placed<SuiteLine>[], totals: Placed<TotalLine>[], cases: CaseLine[]): Placed<SuiteLine>[] {
  const total = totals.length > 0 ? sumOf(totals) : undefined
  const forms = [...groupBy(lines, formOf).values()]
  const confirmed = total && forms.find(form => agree(sumOf(form), total))
  if (confirmed) return confirmed
  if (total && total.passed === cases.filter(({ verdict }) => verdict === 'passed').length && total.passed > 0) {
    return lines.filter(({ firm, tally }) => firm && completed(tally).failed > 0 && total.failed === 0)
  }
  const kept: Placed<SuiteLine>[][] = []
  for (const form of forms) {
    const isResults = form.some(({ firm }) => firm) || new Set(form.map(({ name }) => name)).size > 1
    if (
      isResults &&
      !isProgress(form) &&
      !kept.some(earlier => earlier.length === form.length && agree(sumOf(earlier), sumOf(form)))
    )
      kept.push(form)
  }
  return withoutRepeats(kept.flat())
}

/** `a.txt... 1/3`, `b.txt... 2/3`, `c.txt... 3/3`. */
const isProgress = (form: SuiteLine[]): boolean =>
  form.length > 1 &&
  form.every(
    ({ tally }, index) =>
      tally.total === form[0]?.tally.total &&
      tally.failed === undefined &&
      (tally.passed ?? 0) > (form[index - 1]?.tally.passed ?? -1),
  ) &&
  form.at(-1)?.tally.passed === form[0]?.tally.total &&
  (!form.some(({ firm }) => firm) || form.every(({ name }) => name === form[0]?.name))
