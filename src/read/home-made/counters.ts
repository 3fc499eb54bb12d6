import type { Counters } from '../../model/observation.js'
import { hasCallCounter } from '../dependencies.js'
import { isRecord } from '../../text/json.js'
import type { Reading, ReadOptions } from '../reading.js'
import { isQualityKey } from './rows/keys.js'
import { numberIn, snakeCase } from './spelling.js'

export const MOST_COUNTERS = 1000
const MOST_ITEMS = 100
const DEEPEST = 6
const LONGEST_TEXT = 100

export type WrittenCounters = Required<Pick<Reading, 'counters' | 'percentages'>>

/** The plain values of a summary, by dotted name. The shallow ones come first, since their number is capped. */
export function countersOf(document: unknown): WrittenCounters {
  const percentages: string[] = []
  const counters = new Map<string, Counters[string]>()
  let level: [string, unknown][] = isRecord(document) ? Object.entries(document) : []
  for (let depth = 0; depth < DEEPEST; depth++) {
    level = level.slice(0, MOST_COUNTERS * 10).flatMap(([name, value]) => {
      if (typeof value === 'object' && value)
        return membersOf(value).map(([key, member]): [string, unknown] => [`${name}.${key}`, member])
      const plain = plainValue(value)
      if (plain === undefined || counters.size >= MOST_COUNTERS) return []
      counters.set(name, plain)
      if (typeof plain === 'number' && String(value).includes('%')) percentages.push(name)
      return []
    })
  }
  return { counters: Object.fromEntries(counters), percentages }
}

/** A list of rows holds cases, not counters. */
function membersOf(holder: object): [string, unknown][] {
  const isRows = Array.isArray(holder) && (holder.length > MOST_ITEMS || holder.some(item => typeof item === 'object'))
  const members: [string, unknown][] = isRows ? [] : Object.entries(holder)
  return members.length > MOST_COUNTERS ? [] : members
}

function plainValue(value: unknown): Counters[string] | undefined {
  if (typeof value !== 'string') return typeof value === 'boolean' ? value : numberIn(value)
  if (/^(?:true|false)$/i.test(value)) return value.toLowerCase() === 'true'
  if (/^(?:nan|none|null|n\/a)?$/i.test(value) || value.length > LONGEST_TEXT) return undefined
  return numberIn(value) ?? value
}

/** Adds one case's counters to the sums of all, of which at most `most` are kept. */
export function addUp(sums: Map<string, number>, counters: Counters = {}, most = Infinity): Map<string, number> {
  for (const key in counters)
    if (sums.has(key) || sums.size < most) sums.set(key, (sums.get(key) ?? 0) + Number(counters[key]))
  return sums
}

/** The lines of the settings that may name a counter. */
export const expressionsIn = ({ assert, require }: ReadOptions): string[] => [...assert, ...require]

/** Something will look at these counters, so they are a summary and no stray file or log line. */
export function areWanted(counters: Counters, options: ReadOptions): boolean {
  const expressions = expressionsIn(options)
  const isWanted = ([name, value]: [string, unknown]): boolean =>
    typeof value === 'number'
      ? expressions.length > 0 || (options.keepsFigures === true && isQualityKey(snakeCase(name)))
      : expressions.some(line => line.includes(name))
  return hasCallCounter(counters) || Object.entries(counters).some(isWanted)
}
