import type { BlindCase, Case } from '../model/case.js'
import { count, type Counts, type Tally } from '../model/counts.js'
import { groupBy } from '../model/group-by.js'
import type { Judgement, Verdict } from '../model/result.js'
import { isBelow, percent, toNumber, type Share } from '../model/share.js'
import type { Rules } from './rules.js'

const ALL = percent(100)

/** The verdict of the cases alone. `blocking` are the blind cases that are not allowed; the others are left out. */
export function judgeRates(
  cases: Case[],
  counts: Counts,
  blocking: BlindCase[],
  { detectRegression, minPassRate = detectRegression ? percent(0) : ALL, minSuitePassRate }: Rules,
): Pick<Judgement, 'verdict' | 'threshold' | 'weakSuites'> {
  const judged = (keep: (found: Case) => boolean | undefined): Case[] =>
    cases.filter(found => found.outcome !== 'blind' && keep(found)).concat(blocking.filter(keep))
  const tally = { ...counts, blind: blocking.length }
  const weakSuites = minSuitePassRate
    ? weakAmong(
        judged(() => true),
        minSuitePassRate,
      )
    : []
  // No threshold absorbs a case that stands for a file, suite or hook: it hides an unknown number of tests.
  const wholes = count(judged(({ whole }) => whole))
  const verdicts = [
    rateVerdict(tally, minPassRate),
    rateVerdict(wholes, ALL),
    ...weakSuites.map(({ verdict }) => verdict),
  ]
  return {
    verdict: verdicts.includes('fail') ? 'fail' : (verdicts.find(verdict => verdict === 'blind') ?? 'pass'),
    threshold: toNumber(minPassRate) < 1 ? { minPassRate: toNumber(minPassRate), range: rateRange(tally) } : undefined,
    weakSuites,
  }
}

/** Fail even had every blind case passed; blind if the blind cases could change the answer. */
function rateVerdict({ passed, failed, blind }: Tally, floor: Share): Verdict {
  const judged = passed + failed + blind
  if (isBelow(passed + blind, judged, floor)) return 'fail'
  return isBelow(passed, judged, floor) ? 'blind' : 'pass'
}

function weakAmong(cases: Case[], floor: Share): Judgement['weakSuites'] {
  return [...groupBy(cases, ({ suite }) => suite)].flatMap(([suite, own]) => {
    const counts = count(own)
    const verdict = rateVerdict(counts, floor)
    return verdict === 'pass' ? [] : [{ suite, verdict, counts }]
  })
}

/** Where the true rate lies, had the blind cases all failed or all passed. */
function rateRange({ passed, failed, blind }: Tally): [number, number] | undefined {
  const judged = passed + failed + blind
  return blind && blind < judged ? [passed / judged, (passed + blind) / judged] : undefined
}
