import type { CaseError } from '../../reading.js'
import { isChore } from './case-line.js'
import { isDoubtfulTotal } from './claim-line.js'
import { abruptEndOf, caughtEndOf, crashIn, openCaseIn, type Tails } from './ending.js'
import { withoutControlArm, inContext } from './in-context.js'
import { totalOfCases, realSuites, loneTotal } from './real-suites.js'
import { distinctTotals, formOfTotal, withoutRepeats } from './repeats.js'
import type { CaseLine, ClaimLine, Placed, ResultLine, SuiteLine, TotalLine } from './result-line.js'
import { formOf, isFailure, sumOf } from './sums.js'

/** The lines that are results, each set of figures once. */
export interface ResultLines {
  cases: Placed<CaseLine>[]
  suites: Placed<SuiteLine>[]
  totals: Placed<TotalLine>[]
  claims: Placed<ClaimLine>[]
  planned: number
  /** The line at which the output stops short. */
  unfinished?: string
  /** A line which says that some cases got no real verdict. */
  ungraded?: string
  crash?: CaseError
  /** How many cases were left out as a control arm's. */
  controlCases?: number
}

type Of<Kind> = Placed<Extract<ResultLine, { kind: Kind }>>

/** A rate or a cache's misses may stand above `All checks passed`. */
const IS_TOLERATED = /^(?!.*(?:error|failure|timeout)).*\b(?:rate|misses)\b/i
/** A check of the whole set of cases, or of a figure over it. */
const OF_THE_SET = /\b(?:all|every|accuracy|average|mean|(?:pass|success|error) rate|schema|unique|duplicates?)\b/i

/** Tells a script's results from the lines that only look like them. */
export function evidenceIn(lines: Placed[], tails: Tails, loaded?: number): ResultLines {
  const { results, controlCases } = withoutControlArm(inContext(lines))
  const ofKind = <Kind extends ResultLine['kind']>(kind: Kind): Of<Kind>[] =>
    results.filter((result): result is Of<Kind> => result.kind === kind)
  // `Failures: 1` alone may count anything, unless it closes a list of results that has no other total.
  const hasResults = results.some(({ kind }) => kind === 'case' || kind === 'suite' || kind === 'claim')
  const isCounted = ofKind('total').some(({ isSure, tally }) => isSure && (tally.failed ?? tally.total) !== undefined)
  const isAccepted = ofKind('claim').at(-1)?.passed === true
  const totals = distinctTotals(
    ofKind('total').filter(
      ({ isSure, shape, text }) =>
        isSure || (hasResults && !(shape === 'failures' && (isCounted || (isAccepted && IS_TOLERATED.test(text))))),
    ),
  )
  if (totals.length === 0) totals.push(...totalOfCases(ofKind('suite'), ofKind('case')))
  const suites = realSuites(
    ofKind('suite').filter(({ text }) => text !== totals[0]?.text),
    totals,
    ofKind('case'),
  )
  if (totals.length === 0) totals.push(...loneTotal(suites, ofKind('suite'), ofKind('case')))

  const claims = ofKind('claim')
  const cases = realCases(ofKind('case'), { suites, totals, claims })
  const isSummedUp = totals.length + claims.length > 0
  const plans = ofKind('plan').flatMap(({ total, isSure }) => (isSure || !isSummedUp ? total : []))
  const checksTheSet = cases.filter(({ text }) => OF_THE_SET.test(text)).length * 2 >= Math.max(cases.length, 1)
  if (loaded && !checksTheSet && ofKind('plan').length === 0 && !cases.some(({ planned }) => planned))
    plans.push(loaded)
  const crash = isSummedUp ? undefined : crashIn(tails)
  const isOpenEnded = !isSummedUp && suites.length + plans.length === 0 && !cases.some(({ planned }) => planned)
  return {
    suites,
    totals,
    claims,
    cases,
    controlCases,
    planned: plans.concat(cases.map(({ planned = 0 }) => planned)).reduce((most, next) => Math.max(most, next), 0),
    ungraded: (ofKind('ungraded')[0] ?? ofKind('total').find(({ text }) => isDoubtfulTotal(text)))?.text,
    unfinished:
      ofKind('stop')[0]?.text ??
      openCaseIn(results, isSummedUp) ??
      (isOpenEnded ? abruptEndOf(cases, tails) : undefined) ??
      (isOpenEnded && !crash && !cases.some(isFailure) ? caughtEndOf(tails) : undefined),
    crash,
  }
}

function realCases(
  lines: Placed<CaseLine>[],
  { suites, totals, claims }: Pick<ResultLines, 'suites' | 'totals' | 'claims'>,
): Placed<CaseLine>[] {
  const total = sumOf(totals)
  const forms = new Set(lines.filter(line => line.verdict === 'passed' || line.isSure).map(formOf))
  // A suite that threw has an error where its figures would be.
  for (const { pipe, text } of suites) if (text.includes('...')) forms.add(`${pipe} trailing ..`)
  let unlisted = total.failed - lines.filter(line => line.isSure && isFailure(line)).length

  /** `ERROR: …` and `attempt 1... failed` are also what a log says, so they must look like the other results or be counted. */
  function isCase(line: Placed<CaseLine>): boolean {
    if (line.isSure || line.verdict === 'passed') return true
    const mayBeLogged = isWordedAsLog(line)
    if (forms.has(formOf(line))) return !mayBeLogged || totals.length === 0 || unlisted-- > 0
    const isLastWord =
      line.verdict === 'failed' &&
      !line.isProse &&
      !line.shape.startsWith('trailing') &&
      totals.length + claims.length === 0
    return isLastWord || (isFailure(line) && !mayBeLogged && unlisted-- > 0)
  }
  const cases = withoutRepeats(lines.filter(isCase))
  const passes = cases.filter(({ verdict }) => verdict === 'passed')
  const isResult = (line: CaseLine): boolean => line.verdict !== 'passed' || line.isSure || !isChore(line)
  if (totals.length > 0)
    return (
      (suites.length === 0 ? formOfTotal(cases, total) : undefined) ??
      (passes.length > total.passed ? cases.filter(isResult) : cases)
    )

  // A tick or two may come from any tool.
  const clear = passes.filter(isResult)
  // Beside a failure in the same form, even a line that reads as a chore is a result.
  const failures = cases.filter(({ verdict, shape }) => verdict === 'failed' && !shape.endsWith('mark'))
  const mixedForms = new Set(failures.map(formOf))
  const isMixed = passes.filter(line => mixedForms.has(formOf(line))).length > 1
  const isFew = clear.length + Math.min(claims.length, 1) < 2 && !isMixed
  if (isFew && suites.length === 0 && !cases.some(({ isSure }) => isSure)) return []
  const resultForms = new Set([...clear.map(formOf), ...mixedForms])
  const results = cases.filter(line => line.verdict !== 'passed' || resultForms.has(formOf(line)))
  return claims.length + suites.length > 0 || results.some(isFailure)
    ? results
    : results.concat(errorsAmong(clear, lines))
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
