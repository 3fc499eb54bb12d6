import type { Counters } from '../../model/observation.js'

/** What one case, or a whole run, took. A tool records any of them or none. */
export interface Spent {
  /** In US dollars. */
  cost?: number
  tokens?: number
  milliseconds?: number
}

/** Adds up what a run's cases took, as the counters `cost`, `tokens` and `latency_ms`, which is a mean. */
export class Spending {
  private readonly sums: Spent = {}
  private timed = 0

  add(spent: Spent): this {
    for (const key of ['cost', 'tokens', 'milliseconds'] as const) {
      const amount = spent[key]
      if (amount !== undefined) this.sums[key] = (this.sums[key] ?? 0) + amount
    }
    if (spent.milliseconds !== undefined) this.timed++
    return this
  }

  get counters(): Counters {
    const { cost, tokens, milliseconds } = this.sums
    return {
      // Sums of small fractions gather noise in their last digits.
      ...(cost !== undefined && { cost: Number(cost.toPrecision(12)) }),
      ...(tokens !== undefined && { tokens }),
      ...(milliseconds !== undefined && { latency_ms: Math.round(milliseconds / this.timed) }),
    }
  }
}

/** Nothing where the tool recorded nothing, since a report with counters and no case passes for a summary. */
export function spendingOf(all: Spent[]): { counters?: Counters } {
  const { counters } = all.reduce((spending, spent) => spending.add(spent), new Spending())
  return Object.keys(counters).length > 0 ? { counters } : {}
}

/** The sum of the amounts that are known, if any is. */
export const sumOfKnown = (amounts: (number | undefined)[]): number | undefined =>
  amounts.reduce((sum, amount) => (amount === undefined ? sum : (sum ?? 0) + amount), undefined)
