import { max, min, probit } from 'simple-statistics'
import { groupBy } from '../../model/group-by.js'
import { meanGapOf, momentsOf, surpriseOf, total, type Moments } from './harm.js'

export const FALSE_ALARMS = 0.025

/** A case's measured values, in any order. */
export interface Pool {
  values: number[]
  step: number
}

/** That many cases which are alike. */
export type Kind = Pool & { times: number }

/** Any of a case's runs could be the one that loses. This is one of them, with what the others come to. */
interface Choice extends Moments {
  value: number
  chance: number
  others: number
  best: number
  worst: number
  meanGap: number
}

function choicesIn(values: number[]): Choice[] {
  return [...groupBy(values, value => value)].map(([value, alike]) => {
    const rest = values.toSpliced(values.indexOf(value), 1)
    const [best, worst] = [max(rest), min(rest)]
    const { mean, variance, third } = momentsOf(rest)
    const [chance, meanGap] = [alike.length / values.length, meanGapOf(rest, best)]
    return { value, chance, others: rest.length, best, worst, meanGap, mean, variance, third }
  })
}

/** What a value becomes, and how often, when it loses the share `loss`: a score shrinks, and trials fail. */
function afterLoss(value: number, step: number, loss: number): [value: number, chance: number][] {
  const aim = value * (1 - loss)
  if (step === 0) return [[aim, 1]]
  const below = Math.floor(aim / step) * step
  const upper = (aim - below) / step
  return [
    [below, 1 - upper],
    [below + step, upper],
  ]
}

/** The harm of a run with that value beside the others: its excess over the mean, and the noise that it is held to. */
function harmBeside(rest: Choice, value: number): Record<'excess' | 'variance' | 'third' | 'jump', number> {
  const runs = rest.others + 1
  const [share, off, best] = [rest.others / runs, value - rest.mean, Math.max(rest.best, value)]
  const range = best - Math.min(rest.worst, value)
  const weight = surpriseOf(range, share * (rest.meanGap + (best - rest.best)) + (best - value) / runs)
  // Adding one value to known moments spares going through the others again.
  const third = share * (rest.third + (off * (off * off * (2 * share - 1) - 3 * rest.variance)) / runs)
  return {
    excess: -weight * share * off,
    variance: weight * weight * share * (rest.variance + (off * off) / runs),
    third: -weight * weight * weight * third,
    jump: weight * range,
  }
}

export interface Outlook {
  /** The run's harm above what noise gives on average, and its standard deviation. */
  excess: number
  spread: number
  /** The excess from which the run would be called worse. */
  bar: number
}

/** What the test would see, were every case to lose a share of its value. */
export function outlookOf(kinds: Kind[]): (loss: number) => Outlook {
  const cases = kinds.map(({ values, step, times }) => ({ choices: choicesIn(values), step, times }))
  const z = probit(1 - FALSE_ALARMS)
  return loss => {
    const sums = { excess: 0, spread: 0, variance: 0, third: 0, jump: 0 }
    for (const { choices, step, times } of cases) {
      const outcomes = choices.flatMap(choice =>
        afterLoss(choice.value, step, loss).map(([value, chance]) => ({
          harm: harmBeside(choice, value),
          chance: chance * choice.chance,
        })),
      )
      const excess = total(outcomes, ({ harm, chance }) => chance * harm.excess)
      sums.excess += times * excess
      for (const { harm, chance } of outcomes) {
        sums.spread += times * chance * (harm.excess - excess) ** 2
        sums.variance += times * chance * harm.variance
        sums.third += times * chance * harm.third
        sums.jump += times * chance * harm.variance * harm.jump
      }
    }
    // Cornish and Fisher's quantile for a skewed sum, plus half a jump, since the sum moves in jumps.
    const bar = z * Math.sqrt(sums.variance) + ((sums.third * (z * z - 1)) / 6 + sums.jump / 2) / sums.variance
    return { excess: sums.excess, spread: Math.sqrt(sums.spread), bar }
  }
}
