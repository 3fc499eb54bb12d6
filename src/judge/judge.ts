import { count, meanScore, type Counts } from '../model/counts.js'
import { casesOf, withMore, type Observations } from '../model/observation.js'
import { isFailing } from '../model/reasons.js'
import type { Judgement } from '../model/result.js'
import { splitBlind } from './allowances.js'
import { caseCauses, ranked, withSaneOffers } from './causes.js'
import { exitCauses, exitedBadly, failedJobs } from './exits.js'
import { judgeRates } from './pass-rate.js'
import { judgeRegression, type RegressionCheck } from './regressed.js'
import type { Rules } from './rules.js'
import { judgeRun } from './run-reasons.js'

/** Applies thresholds, floors and allowances to what was observed: fail, then blind, and only then pass. */
export function judge(
  observations: Observations,
  baseline: Counts | undefined,
  rules: Rules,
  check?: RegressionCheck,
): Judgement {
  const cases = casesOf(observations)
  const counts = count(cases)
  const blind = splitBlind(observations, counts.total, rules)
  const { verdict: byRates, ...rates } = judgeRates(cases, counts, blind.blocking, rules)
  const drop = rules.detectRegression
  const history = check && drop && counts.measured ? judgeRegression(check, blind.blocking, drop) : undefined
  const run = judgeRun(withMore(observations, { findings: history?.findings }), counts, blind, baseline, rules)
  const seen = [...caseCauses(blind.blocking, false), ...caseCauses(blind.allowed, true), ...run.causes]

  const isAllAllowed = seen.length > 0 && seen.every(({ allowed }) => allowed)
  const blocksAnyway =
    byRates !== 'pass' ||
    !!history?.couldBeHidden ||
    run.causes.some(({ allowed }) => !allowed) ||
    (!counts.measured && !isAllAllowed)
  const exits = exitCauses(observations, blocksAnyway)
  const jobs = failedJobs(observations, blocksAnyway || exits.length > 0)
  const causes = ranked([...seen, ...exits, ...jobs])

  const fails = byRates === 'fail' || causes.some(({ reason }) => isFailing(reason))
  const blocks = fails || blocksAnyway || exits.length > 0
  const isBlind = blocks || !counts.measured || run.missesExcusedFloor
  return {
    verdict: fails ? 'fail' : isBlind ? 'blind' : 'pass',
    blocks,
    counts,
    hidesTests: cases.some(({ whole, outcome }) => whole && outcome !== 'skipped') || undefined,
    score: meanScore(cases),
    causes: withSaneOffers(causes, fails, observations),
    reasons: [...new Set(causes.flatMap(({ reason, cause }) => (cause ? [cause, reason] : reason)))],
    ...rates,
    couldHideRegression: history?.couldBeHidden,
    changedBy: [],
    exitWaived: !blocks && observations.some(({ run: ran }) => exitedBadly(ran)),
  }
}
