import { probit } from 'simple-statistics'
import { groupBy } from '../../model/group-by.js'
import type { Regression, Series } from '../../model/history.js'
import { sinceItBroke, sinceLastDrop, sinceRise } from './changes.js'
import { harmsOf, meanOf, measuredIn, momentsOf, total, varies, weightOf } from './harm.js'
import { FALSE_ALARMS, type Pool } from './outlook.js'
import { isSeen, needsFor, smallestDrop, withRuns } from './power.js'
import { chanceOfAsBad } from './tail.js'

type Compared = Pool & { series: Series }

/** The cases that were measured in at least two of those runs. */
const poolsOf = (cases: Series[], start: number, end?: number): Compared[] =>
  cases
    .map(series => ({ series, step: series.step, values: measuredIn(series.values.slice(start, end)) }))
    .filter(({ values }) => values.length > 1)

/** Older runs no longer say how good a case is, but still say how steady. */
const chanceAmong = (pools: Compared[]): number =>
  chanceOfAsBad(
    pools
      .filter(({ values }) => varies(values))
      .map(({ values, series }) => harmsOf(values, Math.max(weightOf(values), weightOf(measuredIn(series.values))))),
  )

interface Test {
  cases: Series[]
  start: number
  pools: Compared[]
  /** Only the runs since the default branch became better. Empty if it did not. */
  risen: Compared[]
  chance: number
  isWorse: boolean
}

/** Holds the last run of each series to the runs since the default branch last changed. Each must have a last value. */
export function testLastRun(all: Series[]): Test {
  const cases = all.map(sinceItBroke)
  const start = sinceLastDrop(cases)
  const pools = poolsOf(cases, start)
  // After a rise, the older runs would excuse its undoing, and the newer ones alone would see less.
  const rise = sinceRise(cases, start)
  const risen = rise ? poolsOf(cases, rise) : []
  const chance = Math.min(chanceAmong(pools), chanceAmong(risen))
  // The search for a drop sometimes misses one, which takes its share of the false alarms.
  return { cases, start, pools, risen, chance, isWorse: chance <= FALSE_ALARMS / (start ? 2 : 1) }
}

function changeOf(pools: Pool[]): NonNullable<Regression['change']> {
  // The variance of one value less the mean of the K others, from the spread of all K + 1.
  const variance = total(pools, ({ values }) => momentsOf(values).variance * (values.length / (values.length - 1)) ** 2)
  return {
    before: total(pools, ({ values }) => meanOf(values.slice(0, -1))) / pools.length,
    after: total(pools, ({ values }) => values.at(-1) as number) / pools.length,
    margin: (probit(1 - FALSE_ALARMS) * Math.sqrt(variance)) / pools.length,
  }
}

/** Whether the last run is worse than the `runs` before it, and whether a drop of `drop` would have shown. */
export function regressionOf(all: Series[], runs: number, drop: number): Regression {
  const { cases, start, pools, risen, chance, isWorse } = testLastRun(all)
  const drops = measuredIn([pools, risen].map(smallestDrop))
  const smallest = drops.length ? Math.min(...drops) : undefined
  // A drop on the default branch shortens the history. That must not block the pull requests that follow it.
  const beforeTheDrop = (): Pool[] => poolsOf(cases, 0, start).map(pool => withRuns(pool, pool.values.length + 1))
  const isEnough = isSeen(smallest, drop) || isSeen(smallestDrop(beforeTheDrop()), drop)
  return {
    runs: runs - start,
    outdatedRuns: start,
    cases: pools.length,
    change: pools.length ? changeOf(pools) : undefined,
    chance,
    isWorse,
    smallestDrop: smallest,
    needs: isEnough ? undefined : needsFor(drop, pools, runs - start),
    suites: [...groupBy(pools, ({ series }) => series.suite)].map(([name, own]) => {
      const { before, after } = changeOf(own)
      return { name, before, after }
    }),
  }
}
