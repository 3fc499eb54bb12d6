import type { Counters } from './observation.js'

/** Numbers from several files or shards add up. */
export function joinCounters(sources: { counters?: Counters }[]): Counters {
  const joined: Counters = {}
  for (const [name, value] of sources.flatMap(({ counters }) => Object.entries(counters ?? {}))) {
    const earlier = joined[name]
    joined[name] = typeof earlier === 'number' && typeof value === 'number' ? earlier + value : value
  }
  return joined
}
