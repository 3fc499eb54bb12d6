import { contradiction, incomplete, type Finding } from '../../../model/observation.js'
import { fillToTotals } from '../../console/totals.js'
import { failedWhole, type ReadCase, type Reading } from '../../reading.js'
import { addUp, type WrittenCounters } from '../counters.js'
import { completed, countOutcomes, type FullCounts } from '../tally.js'
import type { ResultLines } from './evidence.js'
import { caseOfLine } from './line-case.js'
import { identityOf } from './repeats.js'
import type { CaseLine } from './result-line.js'
import { casesOfSuites } from './suites.js'
import { isFailure, sumOf } from './sums.js'

export type Harness = Required<Pick<Reading, 'cases' | 'findings' | 'counters' | 'detail'>>

/** `PASS: no skills changed` says that there was nothing to measure. */
const SAYS_NONE_SELECTED =
  /\bno (?:[\w-]+ ){1,2}(?:were |was |have |has )?(?:changed|modified|affected|selected|to (?:run|test|check|evaluate))\b|\bnothing (?:changed|to (?:run|test|check|evaluate|do))\b|\bno (?:changes|(?:test|case|eval|skill)s? (?:found|defined))\b/i

/** The run that a script's lines add up to, if they are one. */
export function harnessOf(evidence: ResultLines, figures: WrittenCounters): Harness | undefined {
  const { cases: lines, suites, totals, claims, planned, unfinished, ungraded, crash } = evidence
  const sources = Object.entries({ 'case lines': lines, 'suite lines': suites, totals }).filter(
    ([, found]) => found.length > 0,
  )
  const failedClaim = claims.find(({ passed }) => !passed)
  if (sources.length === 0 && !failedClaim) return undefined

  const [only, second] = lines
  if (only && !second && sources.length === 1 && !isFailure(only) && SAYS_NONE_SELECTED.test(only.text))
    return {
      cases: [],
      findings: [{ reason: 'nothing-selected', evidence: only.text }],
      counters: {},
      detail: 'case lines',
    }

  const countsPasses = totals.some(({ tally }) => (tally.passed ?? tally.total) !== undefined)
  const listed = countsPasses ? withinTotal(lines, sumOf(totals)) : lines
  let cases = suites.length > 0 ? casesOfSuites(suites, lines) : listed.map(line => caseOfLine(line, ''))
  const total = totalOf(evidence, cases)
  if (total) cases = fillToTotals(cases, total)

  const findings = hiddenFailure(evidence).concat(totals.length + suites.length === 0 ? unmetRate(cases, figures) : [])
  if (failedClaim && cases.length === 0) {
    cases = [failedWhole('', { message: failedClaim.text, causeUnknown: true })]
  } else if (failedClaim && countOutcomes(cases).failed === 0) {
    findings.push(contradiction(`The script says "${failedClaim.text}", and no case shows a failure`))
  }
  if (crash && countOutcomes(cases).failed === 0) cases = cases.concat(failedWhole('the script', crash))
  if (ungraded && countOutcomes(cases).failed === 0)
    findings.push({ reason: 'no-score', evidence: `The script says "${ungraded}", and no case shows a failure` })
  if (unfinished) findings.push(incomplete(`The results stop short at "${unfinished}"`))
  const expected = Math.max(total?.total ?? 0, sumOf(suites).total, planned)
  if (expected > cases.length)
    findings.push(incomplete(`The script counts ${expected} cases and gives a result for ${cases.length}`))
  return {
    cases: asStop(evidence) ?? cases,
    findings,
    counters: Object.fromEntries(
      lines.reduce((sums, { counters }) => addUp(sums, counters), new Map<string, number>()),
    ),
    detail: sources.map(([what]) => what).join(', '),
  }
}

/** The script's total, where it counts cases and adds to what the other lines say. */
function totalOf({ totals, suites }: ResultLines, cases: ReadCase[]): FullCounts | undefined {
  const [only, second] = totals
  const total = sumOf(totals)
  // `22/24 skills passed`, or a total that the suites' own figures already reach.
  const { passed, failed, skipped } = countOutcomes(cases)
  if (!only) return undefined
  if (suites.length > 0 && total.total <= cases.length)
    return total.failed > 0 && failed === 0 ? completed({ passed, failed: total.failed }) : undefined
  // In `4/5 passed` the fifth may be a skip.
  const holdsSkips = !second && only.tally.failed === undefined && total.total > passed + failed
  return holdsSkips ? completed({ skipped, ...only.tally }) : total
}

/** A line that shows a failure, under a closing line that admits none. */
function hiddenFailure({ cases, suites, totals, claims }: ResultLines): Finding[] {
  const claim = claims.at(-1)
  const closing = totals.length > 0 ? sumOf(totals).failed === 0 && totals.at(-1) : claim?.passed && claim
  // A script may pass a suite at 3 of 4, and may leave its errors out of the count.
  const countsCases = totals.length > 0 && sumOf(totals).total > suites.length
  const failure =
    cases.find(({ verdict }) => verdict === 'failed') ??
    (countsCases && suites.find(({ tally }) => completed(tally).failed > 0))
  return closing && failure ? [contradiction(`The script says "${closing.text}" and also "${failure.text}"`)] : []
}

/** Only passes were read, under a rate that says there was more: the other lines are in words that are not known. */
function unmetRate(cases: ReadCase[], { counters, percentages }: WrittenCounters): Finding[] {
  const isShort = (name: string): boolean => Number(counters[name]) < (percentages.includes(name) ? 100 : 1)
  const rate = ['pass_rate', 'success_rate', 'accuracy'].find(isShort)
  return rate && cases.length > 0 && cases.every(({ outcome }) => outcome === 'passed')
    ? [incomplete(`The script gives ${rate} as ${String(counters[rate])}, and every line that was read passed`)]
    : []
}

/** Ticks past the total were the script's own chatter, and a failure or a skip past it that is named again is a closing list. */
function withinTotal(lines: CaseLine[], { passed, failed, skipped }: FullCounts): CaseLine[] {
  const surplus = {
    failed: failed > 0 ? lines.filter(isFailure).length - failed : 0,
    skipped: skipped > 0 ? lines.filter(({ verdict }) => verdict === 'skipped').length - skipped : 0,
  }
  let room = passed - lines.filter(line => line.verdict === 'passed' && !mayBeChatter(line)).length
  const names = new Set<string>()
  return lines.filter(line => {
    if (line.verdict === 'passed') return !mayBeChatter(line) || room-- > 0
    const outcome = isFailure(line) ? 'failed' : 'skipped'
    const name = `${outcome} ${identityOf(line)}`
    const isRepeat = (names.has(name) || line.isRecap === true) && surplus[outcome]-- > 0
    names.add(name)
    return !isRepeat
  })
}

const mayBeChatter = ({ isSure, shape, calls }: CaseLine): boolean =>
  !isSure && !shape.endsWith('word') && calls === undefined

/** A lone cross is how a script says why it cannot start: `❌ OPENAI_API_KEY is not set`. */
function asStop({ cases: [only, second], suites, totals }: ResultLines): ReadCase[] | undefined {
  if (!only || second || suites.length + totals.length > 0) return undefined
  const isStop = isFailure(only) && only.shape.endsWith('mark') && !only.details?.length && !only.showsAnswer
  return isStop ? [failedWhole(only.name, { message: only.text.replace(/^\P{L}+/u, '') })] : undefined
}
