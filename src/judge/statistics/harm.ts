import { max, mean, min, sumSimple } from 'simple-statistics'

export const measuredIn = (values: (number | undefined)[]): number[] => values.filter(value => value !== undefined)

export const varies = (values: number[]): boolean => values.some(value => value !== values[0])

/** The surprise of a bad run, −log q, where q is the share of bad runs. A steady case weighs more than a shaky one. */
export function weightOf(values: number[]): number {
  const best = max(values)
  return varies(values) ? Math.log((best - min(values)) / mean(values.map(value => best - value))) : 0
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
  const centre = mean(values)
  const about = (power: number): number => mean(values.map(value => (value - centre) ** power))
  return { mean: centre, variance: about(2), third: about(3) }
}

export const total = <Item>(items: Item[], amount: (item: Item) => number): number => sumSimple(items.map(amount))
