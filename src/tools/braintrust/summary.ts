import type { Counters } from '../../model/observation.js'
import { snakeCase } from '../../read/home-made/spelling.js'

export const FORMAT = 'Braintrust'

/** Braintrust's names for what the gate calls cost, tokens and latency. Its figures are means over the cases. */
const METRICS: Partial<Record<string, (mean: number) => Counters>> = {
  estimated_cost: mean => ({ mean_cost: mean }),
  total_tokens: mean => ({ mean_tokens: mean }),
  duration: seconds => ({ latency_ms: Math.round(seconds * 1000) }),
}

/** A scorer's mean, from 0 to 1. */
export const scoreCounter = (name: string, mean: number): Counters => ({ [`scores.${snakeCase(name)}`]: mean })

export const metricCounter = (name: string, mean: number): Counters => METRICS[name]?.(mean) ?? {}
