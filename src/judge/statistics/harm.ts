import { max, min, sumSimple } from 'simple-statistics'

export const measuredIn = (values: (number | undefined)[]): number[] => values.filter(value => value !== undefined)

export const meanOf = (values: number[]): number => sumSimple(values) / values.length

export const varies = (values: number[]): boolean => values.some(value => value !== values[0])

/** The surprise of a bad run, −log q, where q is the share of bad runs. A steady case weighs more than a shaky one. */
export function weightOf(values: number[]): number {
  const best = max(values)
  return varies(values) ? Math.log((best - min(values)) / meanOf(values.map(value => best - value))) : 0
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
  const moments = { mean: meanOf(values), variance: 0, third: 0 }
  for (const value of values) {
    const off = value - moments.mean
    moments.variance += (off * off) / values.length
    moments.third += (off * off * off) / values.length
  }
  return moments
}

export const total = <Item>(items: Item[], amount: (item: Item) => number): number => sumSimple(items.map(amount))
