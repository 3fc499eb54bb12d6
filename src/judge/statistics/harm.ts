import { max, min, sumSimple } from 'simple-statistics'

/** A loop, since `filter` would keep each number boxed, and double the time of all that follows. */
export function measuredIn(values: (number | undefined)[]): number[] {
  const measured: number[] = []
  for (const value of values) if (value !== undefined) measured.push(value)
  return measured
}

export const meanOf = (values: number[]): number => sumSimple(values) / values.length

export const varies = (values: number[]): boolean => values.some(value => value !== values[0])

/** The surprise of a bad run, −log q, where q is the share of bad runs. A steady case weighs more than a shaky one. */
export const surpriseOf = (range: number, meanGap: number): number => (range ? Math.log(range / meanGap) : 0)

/** The mean distance from the best value. */
export const meanGapOf = (values: number[], best: number): number =>
  values.reduce((sum, value) => sum + (best - value), 0) / values.length

export function weightOf(values: number[]): number {
  const best = max(values)
  return surpriseOf(best - min(values), meanGapOf(values, best))
}

/** How much each of a case's runs counts against it: its distance from the best, times the weight. */
export function harmsOf(values: number[], weight = weightOf(values)): number[] {
  const best = max(values)
  return values.map(value => weight * (best - value))
}

export interface Moments {
  mean: number
  variance: number
  third: number
}

/** Of one draw from `values`. All three add up over independent draws. */
export function momentsOf(values: number[]): Moments {
  const mean = meanOf(values)
  let [squares, cubes] = [0, 0]
  for (const value of values) {
    const off = value - mean
    squares += off * off
    cubes += off * off * off
  }
  return { mean, variance: squares / values.length, third: cubes / values.length }
}

export const total = <Item>(items: Item[], amount: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0)
