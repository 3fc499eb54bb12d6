import { probit } from 'simple-statistics'
import { groupBy } from '../../model/group-by.js'
import { KEPT_RUNS, type Regression } from '../../model/history.js'
import { meanOf, total } from './harm.js'
import { outlookOf, type Kind, type Outlook, type Pool } from './outlook.js'

const POWER = 0.8

/** A prime, so that no pattern in the order of the cases lines up with the sample. */
const SAMPLE = 499
const HALVINGS = 14
const MORE_RUNS = [2, 3, 5, 10, KEPT_RUNS]
const MORE_CASES = [1.25, 1.5, 2, 3, 5, 10, 30, 100]

/** A sample of the cases, in which those that are alike are one. */
function kindsOf(pools: Pool[]): Kind[] {
  const size = Math.min(SAMPLE, pools.length)
  const sample = Array.from({ length: size }, (_, index) => pools[Math.floor((index * pools.length) / size)] as Pool)
  const alike = groupBy(sample, ({ values, step }) => JSON.stringify([step, values.toSorted()]))
  return [...alike.values()].map(same => ({ ...(same[0] as Pool), times: (same.length * pools.length) / size }))
}

/** The least loss for which `holds`. Absent if not even losing everything does. */
function leastLoss(holds: (loss: number) => boolean): number | undefined {
  if (!holds(1)) return undefined
  let loss = 1
  for (let halving = 1; halving <= HALVINGS; halving++) if (holds(loss - 2 ** -halving)) loss -= 2 ** -halving
  return loss
}

function smallestDropOf(kinds: Kind[]): number | undefined {
  const outlook = outlookOf(kinds)
  const leastToPass = (barOf: (seen: Outlook) => number): number | undefined =>
    leastLoss(loss => {
      const seen = outlook(loss)
      // Stryker disable next-line EqualityOperator: two such sums are never exactly equal.
      return seen.excess > barOf(seen)
    })
  // The bar rises with the loss itself, so it is taken where the two meet.
  const { bar } = outlook(leastToPass(seen => seen.bar) ?? 1)
  const caught = leastToPass(({ spread }) => bar + probit(POWER) * spread)
  const level = total(kinds, ({ values, times }) => times * meanOf(values)) / total(kinds, ({ times }) => times)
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
