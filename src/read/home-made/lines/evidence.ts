import { groupBy } from '../../../model/group-by.js'
import { completed } from '../tally.js'
import { isChore } from './case-line.js'
import { distinctTotals, withoutRepeats } from './repeats.js'
import type { CaseLine, ClaimLine, Placed, ResultLine, SuiteLine, TotalLine } from './result-line.js'
import { agree, formOf, isFailure, sumOf } from './sums.js'

/** The lines that are results, each set of figures once. */
export interface Evidence {
  cases: Placed<CaseLine>[]
  suites: Placed<SuiteLine>[]
  totals: Placed<TotalLine>[]
  claims: Placed<ClaimLine>[]
  planned: number
  /** The line of a case that began last and never ended. */
  unfinished?: string
}

type Of<Kind> = Placed<Extract<ResultLine, { kind: Kind }>>

/** Tells a script's results from the lines that only look like them. */
export function evidenceIn(lines: Placed[]): Evidence {
  const results = withBlocksAsCases(lines)
  const ofKind = <Kind extends ResultLine['kind']>(kind: Kind): Of<Kind>[] =>
    results.filter((result): result is Of<Kind> => result.kind === kind)
  // `Failures: 1` alone may count anything, unless it closes a list of results.
  const hasResults = results.some(({ kind }) => kind === 'case' || kind === 'suite')
  const totals = distinctTotals(ofKind('total').filter(({ firm }) => firm || hasResults))
  const suites = realSuites(ofKind('suite'), totals, ofKind('case'))
  const [only, second] = suites
  // `Smoke tests: 5 passed, 0 failed` is the total, where it is the only one.
  if (only?.tally.failed !== undefined && !second && totals.length === 0) totals.push({ ...only, kind: 'total' })

  const found = { suites, totals, claims: ofKind('claim') }
  const cases = realCases(ofKind('case'), found)
  const plans = ofKind('plan')
    .map(({ total }) => total)
    .concat(cases.map(({ planned = 0 }) => planned))
  return {
    ...found,
    unfinished: totals.length + found.claims.length > 0 ? undefined : unfinishedIn(results),
    cases,
    planned: plans.reduce((most, planned) => Math.max(most, planned), 0),
  }
}

function realCases(
  lines: Placed<CaseLine>[],
  { suites, totals, claims }: Omit<Evidence, 'cases' | 'planned'>,
): Placed<CaseLine>[] {
  const total = sumOf(totals)
  const forms = new Set(lines.filter(line => line.verdict === 'passed' || line.firm).map(formOf))
  // A suite that threw has an error where its figures would be.
  for (const { pipe, text } of suites) if (text.includes('...')) forms.add(`${pipe} trailing ..`)
  let unlisted = total.failed - lines.filter(line => line.firm && isFailure(line)).length

  /** `ERROR: …` and `attempt 1... failed` are also what a log says, so they must look like the other results or be counted. */
  function isCase(line: Placed<CaseLine>): boolean {
    if (line.firm || line.verdict === 'passed') return true
    const mayBeLogged = isWordedAsLog(line)
    if (forms.has(formOf(line))) return !mayBeLogged || totals.length === 0 || unlisted-- > 0
    const isLastWord =
      line.verdict === 'failed' && !line.shape.startsWith('trailing') && totals.length + claims.length === 0
    return isLastWord || (isFailure(line) && !mayBeLogged && unlisted-- > 0)
  }
  const cases = withoutRepeats(lines.filter(isCase))
  const passes = cases.filter(({ verdict }) => verdict === 'passed')
  const isTelling = (line: CaseLine): boolean => line.verdict !== 'passed' || line.firm || !isChore(line)
  if (totals.length > 0) return passes.length > total.passed ? cases.filter(isTelling) : cases

  // A tick or two may come from any tool.
  const telling = passes.filter(isTelling)
  if (telling.length + Math.min(claims.length, 1) < 2 && suites.length === 0 && !cases.some(({ firm }) => firm))
    return []
  const tellingForms = new Set(telling.map(formOf))
  const results = cases.filter(line => line.verdict !== 'passed' || tellingForms.has(formOf(line)))
  return claims.length + suites.length > 0 || results.some(isFailure)
    ? results
    : results.concat(errorsAmong(telling, lines))
}

const isWordedAsLog = ({ verdict, shape }: CaseLine): boolean =>
  verdict === 'errored' && /^\d+ (?::|\[\]|complaint)$/.test(shape)

/** Where nothing sums a run up and nothing else shows a failure, an error on the pipe of the passes is one. */
function errorsAmong(passes: Placed<CaseLine>[], lines: Placed<CaseLine>[]): Placed<CaseLine>[] {
  const pipes = new Set(passes.map(({ pipe }) => pipe))
  return lines
    .filter(line => isWordedAsLog(line) && pipes.has(line.pipe) && !/retry/i.test(line.text))
    .map(line => ({ ...line, remark: line.text }))
}

function realSuites(lines: Placed<SuiteLine>[], totals: Placed<TotalLine>[], cases: CaseLine[]): Placed<SuiteLine>[] {
  const total = sumOf(totals)
  const forms = [...groupBy(lines, formOf).values()]
  const confirmed = totals.length > 0 && forms.find(form => agree(sumOf(form), total))
  if (confirmed) return confirmed
  // Where the case lines already make up the total, other figures count only for a failure that it hides.
  if (total.passed > 0 && total.passed === cases.filter(({ verdict }) => verdict === 'passed').length) {
    return lines.filter(({ firm, tally }) => firm && completed(tally).failed > 0 && total.failed === 0)
  }
  const kept: Placed<SuiteLine>[][] = []
  for (const form of forms) {
    const isList =
      new Set(form.map(({ name }) => name)).size > 1 &&
      form.filter(({ doubtful }) => doubtful).length * 2 <= form.length
    const isResults = isList || form.some(({ firm }) => firm)
    const isRepeat = kept.some(earlier => earlier.length === form.length && agree(sumOf(earlier), sumOf(form)))
    if (isResults && !isRepeat && !isProgress(form)) kept.push(isList ? form : form.filter(({ doubtful }) => !doubtful))
  }
  return withoutRepeats(kept.flat())
}

/** `a.txt... 1/3`, `b.txt... 2/3`, `c.txt... 3/3`. */
const isProgress = (form: SuiteLine[]): boolean =>
  form.length > 2 &&
  form.every(({ tally }, index) => tally.total === form.length && tally.passed === index + 1) &&
  !form.some(({ firm }) => firm)

/** `Result: PASS` closes a run, unless it closes one block after another: then each block is a case. */
function withBlocksAsCases(lines: Placed[]): Placed[] {
  const closesBlock = (line: Placed): line is Placed<ClaimLine> =>
    line.kind === 'claim' && /^\W*(?:result|verdict|pass|fail)/i.test(line.text)
  if (
    lines.filter(closesBlock).length < 2 ||
    lines.some(line => line.kind === 'suite' || (line.kind === 'case' && line.firm))
  )
    return lines
  return lines.map(line =>
    closesBlock(line)
      ? {
          ...line,
          kind: 'case',
          verdict: line.passed ? 'passed' : 'failed',
          name: '',
          remark: '',
          shape: 'block',
          firm: true,
        }
      : line,
  )
}

function unfinishedIn(lines: Placed[]): string | undefined {
  const lastTwo = [...groupBy(lines, ({ pipe }) => pipe).values()].map(own => own.slice(-2))
  return lastTwo.find(
    ([before, last]) => last?.kind === 'start' && before?.kind !== 'start' && before?.text.includes('...'),
  )?.[1]?.text
}
