import { max, mean, probit } from 'simple-statistics'
import { groupBy } from '../../model/group-by.js'
import { KEPT_RUNS, type Regression } from '../../model/history.js'
import { harmsOf, momentsOf, total, type Moments } from './harm.js'

export const FALSE_ALARMS = 0.025
const POWER = 0.8

/** A prime, so that no pattern in the order of the cases lines up with the sample. */
const SAMPLE = 499
const HALVINGS = 14
const MORE_RUNS = [2, 3, 5, 10, KEPT_RUNS]
const MORE_CASES = [1.25, 1.5, 2, 3, 5, 10, 30, 100]

/** A case's measured values, in any order. */
export interface Pool {
  values: number[]
  step: number
}

type Kind = Pool & { times: number }

/** A sample of the cases, in which those that are alike are one. */
function kindsOf(pools: Pool[]): Kind[] {
  const size = Math.min(SAMPLE, pools.length)
  const sample = Array.from({ length: size }, (_, index) => pools[Math.floor((index * pools.length) / size)] as Pool)
  const alike = groupBy(sample, ({ values, step }) => JSON.stringify([step, values.toSorted()]))
  return [...alike.values()].map(same => ({ ...(same[0] as Pool), times: (same.length * pools.length) / size }))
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

interface Outlook {
  /** The run's harm above what noise gives on average, and its standard deviation. */
  excess: number
  spread: number
  /** The excess from which the run would be called worse. */
  bar: number
}

function outlook(kinds: Kind[], loss: number): Outlook {
  const cases = kinds.map(({ values, step, times }) => {
    // Any of the runs could have been the one that lost.
    const outcomes = [...groupBy(values.keys(), run => values[run])].flatMap(([value, runs]) =>
      afterLoss(value as number, step, loss).map(([after, chance]) => {
        const harms = harmsOf([after, ...values.toSpliced(runs[0] as number, 1)])
        const noise = momentsOf(harms)
        const excess = (harms[0] as number) - noise.mean
        return { ...noise, excess, jump: max(harms), chance: (chance * runs.length) / values.length }
      }),
    )
    const expected = (of: (outcome: Moments & { excess: number; jump: number }) => number): number =>
      total(outcomes, outcome => outcome.chance * of(outcome))
    const excess = expected(outcome => outcome.excess)
    return { times, excess, expected }
  })
  const sum = (of: (outcome: Moments & { excess: number; jump: number }, excess: number) => number): number =>
    total(cases, ({ times, excess, expected }) => times * expected(outcome => of(outcome, excess)))

  // Cornish and Fisher's quantile for a skewed sum, plus half a jump, since the sum moves in jumps.
  const [z, variance] = [probit(1 - FALSE_ALARMS), sum(outcome => outcome.variance)]
  const skew = (sum(({ third }) => third) * (z ** 2 - 1)) / 6
  const jump = sum(outcome => outcome.variance * outcome.jump)
  return {
    excess: sum(({ excess }) => excess),
    spread: Math.sqrt(sum((outcome, excess) => (outcome.excess - excess) ** 2)),
    bar: z * Math.sqrt(variance) + (skew + jump / 2) / variance,
  }
}

/** The least loss for which `holds`. Absent if not even losing everything does. */
function leastLoss(holds: (loss: number) => boolean): number | undefined {
  if (!holds(1)) return undefined
  let loss = 1
  for (let halving = 1; halving <= HALVINGS; halving++) if (holds(loss - 2 ** -halving)) loss -= 2 ** -halving
  return loss
}

function smallestDropOf(kinds: Kind[]): number | undefined {
  const margin = (loss: number): number => {
    const { excess, bar } = outlook(kinds, loss)
    return excess - bar
  }
  // The bar rises with the loss itself, so it is taken where the two meet.
  const evens = leastLoss(loss => margin(loss) > 0)
  if (evens === undefined) return undefined
  const { bar } = outlook(kinds, evens)
  const caught = leastLoss(loss => {
    const { excess, spread } = outlook(kinds, loss)
    return excess - probit(POWER) * spread > bar
  })
  const level = total(kinds, ({ values, times }) => times * mean(values)) / total(kinds, ({ times }) => times)
  return caught && caught * level
}

/** The least drop of the mean, spread over the cases, that would be caught four times in five. */
export const smallestDrop = (pools: Pool[]): number | undefined => smallestDropOf(kindsOf(pools))

export const isSeen = (smallest: number | undefined, drop: number): boolean => Number(smallest) <= drop

/** The case as it would look with that many runs, were it to go on as it has. */
export const withRuns = <Case extends Pool>(pool: Case, runs: number): Case => ({
  ...pool,
  values: Array.from({ length: runs }, (_, run) => pool.values[run % pool.values.length] as number),
})

/** About how many earlier runs, or else how many cases, would show the drop. */
export function needsFor(drop: number, pools: Pool[], runs: number): NonNullable<Regression['needs']> {
  const kinds = kindsOf(pools)
  const isEnough = (more: (kind: Kind) => Kind): boolean => isSeen(smallestDropOf(kinds.map(more)), drop)
  const factor = MORE_CASES.find(factor => isEnough(kind => ({ ...kind, times: kind.times * factor })))
  return {
    runs: MORE_RUNS.find(more => more > runs && isEnough(kind => withRuns(kind, more + 1))),
    cases: factor && Math.ceil(factor * pools.length),
  }
}
