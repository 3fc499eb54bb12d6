import { groupBy } from '../../../model/group-by.js'
import type { PipeName } from '../../../text/output.js'
import { namesControlArm } from '../control-arm.js'
import { completed } from '../tally.js'
import { isChore } from './case-line.js'
import { abruptEndOf, crashIn, openCaseIn, type Tails } from './ending.js'
import { distinctTotals, formOfTotal, withoutRepeats } from './repeats.js'
import type { CaseLine, ClaimLine, Placed, ResultLine, SuiteLine, TotalLine } from './result-line.js'
import { agree, formOf, isFailure, sumOf, makesUp } from './sums.js'

/** The lines that are results, each set of figures once. */
export interface Evidence {
  cases: Placed<CaseLine>[]
  suites: Placed<SuiteLine>[]
  totals: Placed<TotalLine>[]
  claims: Placed<ClaimLine>[]
  planned: number
  /** The line at which the output stops short. */
  unfinished?: string
  crash?: { message: string; trace: string }
  /** How many cases were left out as a control arm's. */
  controlCases?: number
}

type Of<Kind> = Placed<Extract<ResultLine, { kind: Kind }>>

/** Tells a script's results from the lines that only look like them. */
export function evidenceIn(lines: Placed[], tails: Tails): Evidence {
  const { results, controlCases } = withoutControlArm(
    withRecapsMarked(withBlocksAsCases(withOneUnit(withRanAsTotal(lines)))),
  )
  const ofKind = <Kind extends ResultLine['kind']>(kind: Kind): Of<Kind>[] =>
    results.filter((result): result is Of<Kind> => result.kind === kind)
  // `Failures: 1` alone may count anything, unless it closes a list of results that has no other total.
  const hasResults = results.some(({ kind }) => kind === 'case' || kind === 'suite' || kind === 'claim')
  const isCounted = ofKind('total').some(({ isSure, tally }) => isSure && (tally.failed ?? tally.total) !== undefined)
  const totals = distinctTotals(
    ofKind('total').filter(({ isSure, shape }) => isSure || (hasResults && !(isCounted && shape === 'failures'))),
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
  const isOpenEnded = !isSummedUp && suites.length + plans.length === 0 && !cases.some(({ planned }) => planned)
  return {
    suites,
    totals,
    claims,
    cases,
    controlCases,
    planned: plans.concat(cases.map(({ planned = 0 }) => planned)).reduce((most, next) => Math.max(most, next), 0),
    unfinished:
      ofKind('stop')[0]?.text ??
      openCaseIn(results, isSummedUp) ??
      (isOpenEnded ? abruptEndOf(cases, tails) : undefined),
    crash: isSummedUp ? undefined : crashIn(tails),
  }
}

/** `Execution accuracy: 5/6` under five ticks and a cross is their total, unless another figure is worse. */
function totalOfCases(lines: Placed<SuiteLine>[], cases: Placed<CaseLine>[]): Placed<TotalLine>[] {
  const shares = lines.filter(({ measures }) => measures === 'answers')
  const [worst] = shares.toSorted((one, other) => sumOf([other]).failed - sumOf([one]).failed)
  if (!worst || cases.length === 0) return []
  const listings = [cases, ...groupBy(cases, formOf).values()]
  return listings.some(listing => makesUp(listing, sumOf([worst]))) ? [{ ...worst, kind: 'total' }] : []
}

/** `Smoke tests: 5 passed, 0 failed` or `Exact match: 5/6` is the total, where it is the only one. */
function loneTotal(suites: Placed<SuiteLine>[], all: Placed<SuiteLine>[], cases: CaseLine[]): Placed<TotalLine>[] {
  const [only, second] = suites.length > 0 ? suites : all.filter(({ measures }) => measures === 'answers')
  if (!only || second) return []
  const passes = cases.filter(line => line.verdict === 'passed' && !isChore(line)).length
  const isTotal = suites.length > 0 ? only.tally.failed !== undefined : passes === 0 || passes === only.tally.passed
  return isTotal ? [{ ...only, kind: 'total' }] : []
}

function realCases(
  lines: Placed<CaseLine>[],
  { suites, totals, claims }: Pick<Evidence, 'suites' | 'totals' | 'claims'>,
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

function realSuites(all: Placed<SuiteLine>[], totals: Placed<TotalLine>[], cases: CaseLine[]): Placed<SuiteLine>[] {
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

/** `Result: PASS` closes a run, unless it closes one block after another: then each block is a case. */
function withBlocksAsCases(lines: Placed[]): Placed[] {
  const closesBlock = (line: Placed): line is Placed<ClaimLine> =>
    line.kind === 'claim' && /^\W*(?:result|verdict|pass|fail)/i.test(line.text)
  if (
    lines.filter(closesBlock).length < 2 ||
    lines.some(line => line.kind === 'suite' || (line.kind === 'case' && line.isSure))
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
          isSure: true,
        }
      : line,
  )
}

/** `Ran 3 tests.` and then `OK` or `0 failures` are one total. */
function withRanAsTotal(lines: Placed[]): Placed[] {
  return lines.map((line, index) => {
    const before = lines[index - 1]
    if (before?.kind !== 'ran') return line
    const isOpen = line.kind === 'total' && (line.tally.passed ?? line.tally.total) === undefined
    const tally = isOpen ? line.tally : line.kind === 'claim' && line.passed ? { failed: 0 } : undefined
    return tally
      ? { ...line, kind: 'total', tally: { ...tally, total: before.total }, shape: 'ran', isSure: true }
      : line
  })
}

const COUNTS_CASES = /^\W*(?:\d+ )?(?:tests?|(?:test )?cases?|scenarios?)\b(?! (?:suite|file))/i
const COUNTS_PARTS =
  /^\W*(?:\d+ )?(?:steps?|assert(?:ion)?s?|requests?|specs?|features?|(?:test )?(?:files?|suites?))\b/i

/** Beside a count of cases, one of their steps, assertions or files adds only a failure that no case shows. */
function withOneUnit(lines: Placed[]): Placed[] {
  const counted = lines.filter(line => line.kind === 'total' || line.kind === 'suite')
  const ofCases = counted.filter(({ text }) => COUNTS_CASES.test(text))
  if (ofCases.length === 0) return lines
  const showsFailure = sumOf(ofCases).failed > 0
  const parts = new Set<Placed>(
    counted.filter(line => COUNTS_PARTS.test(line.text) && (showsFailure || sumOf([line]).failed === 0)),
  )
  return lines.filter(line => !parts.has(line))
}

function withRecapsMarked(lines: Placed[]): Placed[] {
  const pipes = new Set<PipeName>()
  return lines.map(line => {
    if (line.kind === 'recap') pipes.add(line.pipe)
    if (line.kind !== 'case') return line
    if (line.verdict === 'passed') pipes.delete(line.pipe)
    return pipes.has(line.pipe) ? { ...line, isRecap: true } : line
  })
}

function withoutControlArm(lines: Placed[]): { results: Placed[]; controlCases: number } {
  const isOwn = (line: Placed): boolean => line.kind === 'case' || line.kind === 'suite'
  const isControl = (line: Placed): boolean =>
    (line.kind === 'case' || line.kind === 'suite') && namesControlArm(line.text) && !/\bwith[_-]/i.test(line.text)
  const hasOtherArm = lines.some(line => isOwn(line) && /(?<![a-z\d])with[_-]skill/i.test(line.text))
  const controls = hasOtherArm ? lines.filter(isControl) : []
  const controlCases = controls.reduce((sum, line) => sum + (line.kind === 'suite' ? sumOf([line]).total : 1), 0)
  return { results: controls.length > 0 ? lines.filter(line => !isControl(line)) : lines, controlCases }
}
