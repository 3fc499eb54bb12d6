import { count, meanScore, type Counts } from '../model/counts.js'
import { isFailing } from '../model/reasons.js'
import type { Judgement, Result, Verdict } from '../model/result.js'
import { percent, toNumber } from '../model/share.js'
import type { Settings } from '../settings/settings.js'
import { isFindingAllowed, splitBlind } from './allowances.js'
import { caseCauses, findingCause, ranked } from './causes.js'
import { exitedBadly, failedJobs, isExitExplained, unexplainedExit } from './exits.js'
import { shrunk, tooFew, underMeasured } from './floors.js'
import { rateRange, rateVerdict, weakSuites, wholeVerdict } from './pass-rate.js'

export type Rules = Pick<
  Settings,
  | 'minTests'
  | 'minReports'
  | 'minMeasuredFraction'
  | 'minPassRate'
  | 'minSuitePassRate'
  | 'allowBlind'
  | 'maxAllowedBlind'
  | 'maxDrop'
>

export const DEFAULT_RULES: Rules = { allowBlind: [] }

/** Applies thresholds, floors and allowances to what was observed. Pass is what is left only after every other rule. */
export function judge(observations: Result['observations'], baseline: Counts | undefined, rules: Rules): Judgement {
  const { allowBlind, minPassRate = percent(100), minSuitePassRate } = rules
  const cases = observations.flatMap(observation => observation.cases)
  const counts = count(cases)
  const blind = splitBlind(observations, counts.total, rules)
  const judged = cases.filter(({ outcome }) => outcome !== 'blind').concat(blind.blocking)
  const tally = { ...counts, blind: blind.blocking.length }
  const suites = minSuitePassRate ? weakSuites(judged, minSuitePassRate) : []
  const byCases: Verdict[] = [
    rateVerdict(tally, minPassRate),
    wholeVerdict(judged),
    ...suites.map(({ verdict }) => verdict),
  ]

  const observed = observations.flatMap(({ findings, job }) =>
    findings.map(finding => ({ finding, allowed: isFindingAllowed(allowBlind, finding, job) })),
  )
  const skips = observed.reduce((sum, { finding, allowed }) => sum + (allowed ? (finding.skips ?? 0) : 0), 0)
  const fraction = underMeasured(cases, counts, { blind: blind.allowed.length, skips }, rules.minMeasuredFraction)
  const floors = [...tooFew(counts, observations[0].sources, rules), ...shrunk(counts, baseline, rules.maxDrop)]
  const findings = [
    ...observed.map(({ finding, allowed }) => findingCause(finding, allowed)),
    ...floors.map(finding => findingCause(finding, isFindingAllowed(allowBlind, finding))),
    ...(fraction
      ? [findingCause(fraction.finding, fraction.isExcused || isFindingAllowed(allowBlind, fraction.finding))]
      : []),
  ]

  const nothingExcusesNothing = !counts.measured && (tally.blind > 0 || (!findings.length && !blind.allowed.length))
  const blocksAnyway =
    byCases.some(verdict => verdict !== 'pass') || findings.some(({ allowed }) => !allowed) || nothingExcusesNothing
  const badExits = observations.flatMap(({ run, job, findings: own, cases: seen }) =>
    exitedBadly(run)
      ? [{ run, job, measured: count(seen).measured, explained: isExitExplained(run, own, blocksAnyway) }]
      : [],
  )
  const unexplained = badExits.filter(({ explained }) => !explained)
  const failing = [
    ...unexplained.filter(({ measured }) => measured).map(({ run, job }) => unexplainedExit(run, job)),
    ...failedJobs(observations, blocksAnyway || unexplained.length > 0),
  ]
  const causes = ranked([
    ...caseCauses(blind.blocking, false),
    ...caseCauses(blind.allowed, true),
    ...findings,
    ...failing.map(finding => findingCause(finding, false)),
  ])

  const fails = byCases.includes('fail') || causes.some(({ reason }) => isFailing(reason))
  const blocks = fails || blocksAnyway || unexplained.length > 0
  const staysBlind =
    !counts.measured || (fraction?.isExcused === true && !isFindingAllowed(allowBlind, fraction.finding))
  return {
    verdict: fails ? 'fail' : blocks || staysBlind ? 'blind' : 'pass',
    blocks,
    counts,
    score: meanScore(cases),
    causes,
    reasons: [...new Set(causes.map(({ reason }) => reason))],
    threshold: toNumber(minPassRate) < 1 ? { minPassRate: toNumber(minPassRate), range: rateRange(tally) } : undefined,
    weakSuites: suites,
    changedBy: [],
    exitWaived: !blocks && badExits.length > 0,
  }
}
