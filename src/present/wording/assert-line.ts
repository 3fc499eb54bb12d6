import type { Observation } from '../../model/observation.js'

const QUALITY = /acc|score|rate|f1|precision|recall|faith|relevan|correct|match|similar/i
const BETTER_LOWER = /cost|token|latency|seconds|duration|err|fail|loss|toxic|halluc/i
const TYPEABLE = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*$/

/** A line for `assert` that this run's figures meet, for a run that has nothing else. */
export function assertLineFor({ counters, percentages = [] }: Observation): string | undefined {
  const figures = Object.entries(counters).filter(
    (entry): entry is [string, number] => typeof entry[1] === 'number' && TYPEABLE.test(entry[0]),
  )
  const isQuality = (name: string): boolean => QUALITY.test(name) || percentages.includes(name)
  const [name, value = 0] = figures.find(([own]) => isQuality(own) && !BETTER_LOWER.test(own)) ?? figures[0] ?? []
  if (name === undefined) return undefined
  const isCeiling = BETTER_LOWER.test(name)
  const step = value ? 10 ** (Math.floor(Math.log10(Math.abs(value))) - 1) : 1
  const bound = Number(
    ((isCeiling ? Math.ceil : Math.floor)(value / step + (isCeiling ? -1e-9 : 1e-9)) * step).toPrecision(3),
  )
  return `${name} ${isCeiling ? '<=' : '>='} ${bound}${percentages.includes(name) && bound <= 1 ? '%' : ''}`
}
