import type { BlindCase } from '../model/case.js'
import type { Regression } from '../model/history.js'
import type { Finding } from '../model/observation.js'
import { asPercentage, type Share } from '../model/share.js'

/** What `detect-regression` found, and how to ask again. */
export interface RegressionCheck {
  regression: Regression
  isWorseIfFailed: (cases: BlindCase[]) => boolean
}

export interface Regressed {
  findings: Finding[]
  /** Had the blocking blind cases failed, the run would have regressed. */
  couldBeHidden?: true
}

const inPercent = (share: number): string => `${Number((share * 100).toPrecision(3))}%`
const counted = (times: number, noun: string): string => `${times} ${noun}${times === 1 ? '' : 's'}`

/** Worse than the history; else blind cases that could hide that; else too little to tell. */
export function judgeRegression(
  { regression, isWorseIfFailed }: RegressionCheck,
  blocking: BlindCase[],
  drop: Share,
): Regressed {
  const { isWorse, chance, runs, needs } = regression
  if (isWorse) {
    const odds = chance < 0.001 ? 'under 0.1%' : inPercent(chance)
    const evidence = `Worse than ${counted(runs, 'earlier run')}: noise alone gives a run this bad ${odds} of the time`
    return { findings: [{ reason: 'regressed', evidence, ofBaseline: true }] }
  }
  if (blocking.length > 0 && isWorseIfFailed(blocking)) return { findings: [], couldBeHidden: true }
  return {
    findings: needs ? [{ reason: 'underpowered', evidence: tooLittle(regression, needs, drop), ofBaseline: true }] : [],
  }
}

function tooLittle(
  { runs, cases, smallestDrop }: Regression,
  needs: NonNullable<Regression['needs']>,
  drop: Share,
): string {
  if (!cases) return runs ? 'No case of this run was measured in an earlier one' : 'There is no history yet'
  const seen = smallestDrop === undefined ? 'no drop' : `only a drop of ${inPercent(smallestDrop)}`
  const enough = [needs.runs && counted(needs.runs, 'earlier run'), needs.cases && counted(needs.cases, 'case')].filter(
    Boolean,
  )
  const remedy = enough.length ? `. It would take about ${enough.join(', or ')}` : ''
  return `${counted(cases, 'case')} and ${counted(runs, 'earlier run')} would show ${seen}, and detect-regression is ${asPercentage(drop)}${remedy}`
}
