import { max, min } from 'simple-statistics'
import type { Series } from '../../model/history.js'
import { harmsOf, measuredIn, momentsOf, varies } from './harm.js'

/** In standard deviations. Seeing a drop that is not there costs only power; missing one blames a pull request. */
const DROP = 2
/** Taking a lucky streak for a rise would raise false alarms. */
const RISE = 3.5

/** A change in the newest run has the least evidence for it, so that run is given a start. */
const RECENCY = 0.5

const STEADY_RUNS = 4
const STEADY_LOW_SHARE = 0.1

/** A steady case that is low now and was low in the last runs broke before this one. It answers only to those. */
export function sinceItBroke(series: Series): Series {
  const all = measuredIn(series.values)
  const middle = (max(all) + min(all)) / 2
  const start = series.values.findLastIndex(value => Number(value) >= middle) + 1
  const before = measuredIn(series.values.slice(0, start))
  const lows = before.filter(value => value < middle).length
  const broke =
    all.length - before.length > 1 && before.length >= STEADY_RUNS && lows <= STEADY_LOW_SHARE * before.length
  return broke ? { ...series, values: series.values.map((value, run) => (run < start ? undefined : value)) } : series
}

/** The first of the earlier runs since the default branch last became worse, from `start` on. */
export function sinceLastDrop(cases: Series[], start = 0): number {
  const run = changeIn(cases, start, harmsOf, DROP)
  return run === undefined ? start : sinceLastDrop(cases, run)
}

/** The same for becoming better, if it did. */
export const sinceRise = (cases: Series[], start: number): number | undefined =>
  changeIn(cases, start, values => values, RISE)

interface Split {
  run: number
  /** How far the amounts from that run on lie above their share. */
  excess: number
  variance: number
  /** One case is no change of the whole, so the largest part of the excess does not count. */
  largest: number
}

/** The run at which the earlier runs part most clearly into a stretch of lower amounts and one of higher. */
function changeIn(
  cases: Series[],
  start: number,
  amountsOf: (values: number[]) => number[],
  bar: number,
): number | undefined {
  const splits: Split[] = []
  for (const { values } of cases) {
    const earlier = values.slice(start, -1)
    const measured = measuredIn(earlier)
    // Stryker disable next-line ConditionalExpression: equivalent, since such a case adds only zeros.
    if (!varies(measured)) continue
    const amounts = amountsOf(measured)
    const { mean, variance } = momentsOf(amounts)
    let [before, excess] = [0, 0]
    earlier.forEach((value, place) => {
      const split = (splits[place] ??= { run: start + place, excess: 0, variance: 0, largest: 0 })
      split.excess += excess
      split.variance += (variance * before * (amounts.length - before)) / (amounts.length - 1)
      split.largest = Math.max(split.largest, excess)
      if (value !== undefined) excess += mean - (amounts[before++] as number)
    })
  }
  const clearness = ({ run, excess, variance, largest }: Split): number =>
    (excess - largest) / Math.sqrt(variance) + RECENCY / (start + splits.length - run) ** 2
  // Stryker disable next-line EqualityOperator: a root is never exactly the bar.
  const clear = splits.filter(split => clearness(split) > bar)
  // Without runs on both sides, the excess is only an error of rounding.
  return clear.filter(({ variance }) => variance > 0).sort((a, b) => clearness(b) - clearness(a))[0]?.run
}
