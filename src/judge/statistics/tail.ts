import { errorFunction, max } from 'simple-statistics'
import { groupBy } from '../../model/group-by.js'
import { momentsOf, total, type Moments } from './harm.js'

/** Few cases can decide a run, and their sum is far from normal. Beyond these, the rest are each too small to matter. */
const EXACT_CASES = 100
const STEPS = 100

/**
 * Each list holds a case's harm in every run, this one last. If nothing changed, this run is as likely to be any of
 * them. Gives the chance that one draw from each list adds up to at least what this run does.
 */
export function chanceOfAsBad(cases: number[][]): number {
  const ranked = cases
    .map(harms => ({ harms, moments: momentsOf(harms) }))
    .sort((a, b) => b.moments.variance - a.moments.variance)
  const [large, small] = [ranked.slice(0, EXACT_CASES), ranked.slice(EXACT_CASES)]
  const step = max([0, ...large.map(({ harms }) => max(harms))]) / STEPS
  const onGrid = large.map(({ harms }) => harms.map(harm => Math.round(harm / step)))
  const seen = total(onGrid, last)
  const tail = tailOf({
    mean: total(small, ({ harms, moments }) => moments.mean - last(harms)),
    variance: total(small, ({ moments }) => moments.variance),
    third: total(small, ({ moments }) => moments.third),
  })
  const chances = onGrid.reduce(withDraw, Float64Array.of(1))
  return Math.max(
    0,
    chances.reduce((sum, chance, steps) => sum + chance * tail((seen - steps) * step), 0),
  )
}

const last = (values: number[]): number => values.at(-1) as number

function withDraw(chances: Float64Array, draws: number[]): Float64Array<ArrayBuffer> {
  const next = new Float64Array(chances.length + max(draws))
  for (const [draw, alike] of groupBy(draws, draw => draw)) {
    const share = alike.length / draws.length
    for (let steps = chances.length; steps--;) (next[steps + draw] as number) += (chances[steps] as number) * share
  }
  return next
}

/** The chance of reaching a value: the normal curve with Edgeworth's term for skew, since failures are rare. */
function tailOf({ mean, variance, third }: Moments): (value: number) => number {
  if (variance === 0) return value => Number(value <= 0)
  return value => {
    const z = (value - mean) / Math.sqrt(variance)
    const density = Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI)
    return (1 - errorFunction(z / Math.SQRT2)) / 2 + (density * (third / variance ** 1.5) * (z ** 2 - 1)) / 6
  }
}
