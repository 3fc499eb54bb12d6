import type { Case } from '../model/case.js'
import { count, type Tally } from '../model/counts.js'
import { groupBy } from '../model/group-by.js'
import type { Judgement, Verdict } from '../model/result.js'
import { isBelow, type Share } from '../model/share.js'

/** Fail even had every blind case passed; blind if the blind cases could change the answer. */
export function rateVerdict({ passed, failed, blind }: Tally, floor: Share): Verdict {
  const judged = passed + failed + blind
  if (isBelow(passed + blind, judged, floor)) return 'fail'
  return isBelow(passed, judged, floor) ? 'blind' : 'pass'
}

/** No threshold absorbs a case that stands for a file, suite or hook: it hides an unknown number of tests. */
export function wholeVerdict(cases: Case[]): Verdict {
  const { failed, blind } = count(cases.filter(({ whole }) => whole))
  return failed ? 'fail' : blind ? 'blind' : 'pass'
}

export function weakSuites(cases: Case[], floor: Share): Judgement['weakSuites'] {
  return [...groupBy(cases, ({ suite }) => suite)].flatMap(([suite, own]) => {
    const counts = count(own)
    const verdict = rateVerdict(counts, floor)
    return verdict === 'pass' ? [] : [{ suite, verdict, counts }]
  })
}

/** Where the true rate lies, had the blind cases all failed or all passed. */
export function rateRange({ passed, failed, blind }: Tally): [number, number] | undefined {
  const judged = passed + failed + blind
  return blind && passed + failed ? [passed / judged, (passed + blind) / judged] : undefined
}
