import { callTotals } from '../model/calls.js'
import type { Case } from '../model/case.js'
import { count, meanScore, passRate } from '../model/counts.js'
import { groupBy, addTo } from '../model/group-by.js'
import { casesOf, secondsOf, type Observation } from '../model/observation.js'

/** Nested by name. A figure over nothing is left out, so that no line holds by default. */
export interface Figures {
  [name: string]: number | Figures
}

export type MeasuredRun = Pick<Observation, 'cases' | 'run' | 'calls'>

/** What `gate.` holds. The blind cases in `lost` count in rates and scores as failures that scored 0. */
export function figuresOf(runs: MeasuredRun[], passScore: number | undefined, lost: Case[] = []): Figures {
  const cases = casesOf(runs)
  const lostIn = groupBy(lost, ({ suite }) => suite)
  const suites = [...groupBy(cases, ({ suite }) => suite)].map(([name, own]): [string, Figures] => [
    name,
    ofCases(own, lostIn.get(name) ?? []),
  ])
  const scorers = [...scorersOf(cases, passScore)].map(([name, own]): [string, Figures] => {
    const { measured = 0, score = 0, ...rates } = ofCases(own, lost)
    const canPass = passScore !== undefined || own.every(found => found.score === 0 || found.score === 1)
    return [name, { measured, score, ...(canPass && rates) }]
  })
  return known({
    ...(cases.length > 0 && ofCases(cases, lost)),
    ...callTotals(runs),
    seconds: secondsOf(runs),
    suites: suites.length ? Object.fromEntries(suites) : undefined,
    scorers: scorers.length ? Object.fromEntries(scorers) : undefined,
  })
}

function ofCases(cases: Case[], lost: Case[]): Figures {
  const counts = count(cases)
  const { passed, failed, blind, skipped, measured, total } = counts
  const asFailed = lost.map(({ name, suite, weight }): Case => ({ outcome: 'passed', name, suite, weight, score: 0 }))
  const score = meanScore(cases) && meanScore(cases.concat(asFailed))?.mean
  return known({
    passed,
    failed: measured ? failed : undefined,
    blind,
    skipped,
    measured,
    total,
    pass_rate: measured ? passRate({ ...counts, measured: measured + lost.length }) : undefined,
    // A sum of decimal scores is off in its last digits: three times 0.7 must not come out below 0.7.
    score: score && Number(score.toPrecision(12)),
  })
}

/** For each scorer, the measured cases as it alone graded them. */
export function scorersOf(cases: Case[], passScore = 1): Map<string, Case[]> {
  const scorers = new Map<string, Case[]>()
  for (const { outcome, name, suite, weight, scores } of cases) {
    if (!scores || outcome === 'blind' || outcome === 'skipped') continue
    for (const [scorer, score] of Object.entries(scores)) {
      const facts = { name, suite, weight, score }
      const graded: Case =
        score >= passScore ? { ...facts, outcome: 'passed' } : { ...facts, outcome: 'failed', message: '' }
      addTo(scorers, scorer, graded)
    }
  }
  return scorers
}

const known = (figures: Partial<Figures>): Figures =>
  Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined)) as Figures
