import type { Counters } from './observation.js'

/** The counters on which all the sets agree. Nothing says whether the others add up, as calls do and accuracies do not. */
export function agreedCounters(sets: Counters[]): Counters {
  const agreed = new Map<string, Counters[string] | undefined>()
  for (const [name, value] of sets.flatMap(set => Object.entries(set))) {
    agreed.set(name, !agreed.has(name) || agreed.get(name) === value ? value : undefined)
  }
  return Object.fromEntries([...agreed].filter((entry): entry is [string, Counters[string]] => entry[1] !== undefined))
}
