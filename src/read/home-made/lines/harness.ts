import { groupBy } from '../../../model/group-by.js'
import type { Counters, Finding } from '../../../model/observation.js'
import { fillToTotals } from '../../console/totals.js'
import type { ReadCase, Reading } from '../../reading.js'
import { completed, countOutcomes } from '../tally.js'
import { isFailure, sumOf, type Evidence } from './evidence.js'
import { caseOfLine } from './line-case.js'
import type { CaseLine, Placed, SuiteLine } from './result-line.js'

type Harness = Required<Pick<Reading, 'cases' | 'findings' | 'counters' | 'detail'>>

/** The run that a script's lines add up to, if they are one. */
export function harnessOf(evidence: Evidence): Harness | undefined {
  const { cases: lines, suites, totals, claims, planned } = evidence
  const lastClaim = claims.at(-1)
  const failedClaim = claims.find(({ passed }) => !passed)
  if (lines.length + suites.length + totals.length === 0 && !failedClaim) return undefined

  let cases = suites.length > 0 ? casesOfSuites(suites, lines) : lines.map(line => caseOfLine(line, ''))
  const shown = countOutcomes(cases)
  const findings: Finding[] = []
  // Skips that the total leaves unsaid are no failures.
  const [only, second] = totals
  const total =
    only && !second
      ? completed({
          skipped:
            only.tally.failed === undefined && only.tally.total !== shown.passed + shown.failed ? shown.skipped : 0,
          ...only.tally,
        })
      : sumOf(totals)
  const countsSuites = total.total === suites.length && total.total < cases.length
  if (totals.length > 0 && !countsSuites) {
    if (suites.length === 0) cases = withinTotal(cases, total.passed, total.failed)
    cases = fillToTotals(cases, total)
  }

  const closing =
    totals.length > 0 ? total.failed === 0 && !countsSuites && totals.at(-1) : lastClaim?.passed && lastClaim
  const [firstFailure] = lines.filter(isFailure)
  if (closing && shown.failed > 0 && (totals.length > 0 || firstFailure)) {
    findings.push({
      reason: 'contradiction',
      evidence: `The script says "${closing.text}" and also "${(firstFailure ?? suites.find(({ tally }) => completed(tally).failed))?.text ?? ''}"`,
    })
  }
  if (failedClaim && shown.failed + total.failed === 0) {
    if (cases.length > 0)
      findings.push({
        reason: 'contradiction',
        evidence: `The script says "${failedClaim.text}", and no case shows a failure`,
      })
    else
      cases = [{ outcome: 'failed', name: '', suite: '', whole: true, message: failedClaim.text, causeUnknown: true }]
  }
  const expected = Math.max(countsSuites ? 0 : total.total, sumOf(suites).total, planned)
  if (expected > cases.length)
    findings.push({
      reason: 'incomplete',
      evidence: `The script counts ${expected} cases and gives a result for ${cases.length}`,
    })

  const read = { 'case lines': lines, 'a line for each suite': suites, totals }
  const detail = Object.entries(read)
    .flatMap(([what, found]) => (found.length > 0 ? [what] : []))
    .join(', ')
  return { cases: asStop(evidence) ?? cases, findings, counters: sumsOf(lines), detail }
}

/** Ticks past the total were the script's own chatter, and a failure named again in the same form is its closing list. */
function withinTotal(cases: ReadCase[], passed: number, failed: number): ReadCase[] {
  let surplus = failed > 0 ? countOutcomes(cases).failed - failed : 0
  const names = new Set<string>()
  return cases.filter(({ outcome, name, calls }) => {
    if (outcome === 'passed') return passed-- > 0 || calls === 0
    const isRepeat = outcome === 'failed' && names.has(name) && surplus-- > 0
    names.add(name)
    return !isRepeat
  })
}

/** Each suite's figures decide its count. Case lines name them: by the suite in their name, or else in order. */
function casesOfSuites(suites: SuiteLine[], lines: CaseLine[]): ReadCase[] {
  const names = new Set(suites.map(({ name }) => name))
  const bySuite = groupBy(lines, ({ name }) =>
    [name, ...name.split(/ ?[/›>] |::|\//, 1)].find(start => names.has(start)),
  )
  const loose = groupBy(bySuite.get(undefined) ?? [], line => (isFailure(line) ? 'failed' : line.verdict))
  const sum = sumOf(suites)
  if (loose.get('passed')?.length !== sum.passed) loose.delete('passed')
  for (const queue of loose.values()) queue.reverse()

  const cases = suites.flatMap(({ name, tally }) => {
    const full = completed(tally)
    const own = bySuite.get(name) ?? []
    bySuite.delete(name)
    const named = own.map(line =>
      caseOfLine({ ...line, name: line.name.slice(name.length).replace(/^[\s/›>:]+/, '') || line.name }, name),
    )
    const counts = countOutcomes(named)
    for (const outcome of ['passed', 'failed', 'skipped'] as const) {
      for (let line; counts[outcome]++ < full[outcome] && (line = loose.get(outcome)?.pop());)
        named.push(caseOfLine(line, name))
    }
    return fillToTotals(named, full, name)
  })
  return cases.concat([...loose.values()].flat().map(line => caseOfLine(line, '')))
}

/** A lone cross is how a script says why it cannot start: `❌ OPENAI_API_KEY is not set`. */
function asStop({ cases: [only, second], suites, totals }: Evidence): ReadCase[] | undefined {
  const isStop =
    only &&
    !second &&
    suites.length + totals.length === 0 &&
    isFailure(only) &&
    only.shape.endsWith('mark') &&
    !only.details?.length &&
    !only.showsAnswer
  return isStop
    ? [{ outcome: 'failed', name: only.name, suite: '', whole: true, message: only.text.replace(/^\P{L}+/u, '') }]
    : undefined
}

function sumsOf(lines: Placed<CaseLine>[]): Counters {
  const sums = new Map<string, number>()
  for (const { counters = {} } of lines)
    for (const [key, value] of Object.entries(counters)) sums.set(key, (sums.get(key) ?? 0) + Number(value))
  return Object.fromEntries(sums)
}
