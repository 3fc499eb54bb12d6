import type { PassedCase } from '../../model/case.js'
import type { Counters } from '../../model/observation.js'
import type { ReadCase } from '../reading.js'

/** A check that nothing fires also holds when the call threw. The error may as well be one that the case wanted. */
export interface PassWithError extends PassedCase {
  error: string
}

interface Beside {
  calls?: number
  counters?: Counters
  error?: string
}

/** A case that its script passed, with whatever casts doubt on that. */
export function passBeside(name: string, suite: string, { calls, counters, error }: Beside): ReadCase | PassWithError {
  const down = calls && counters && Object.keys(counters).find(key => isEveryCall(key, counters, calls))
  if (down)
    return { outcome: 'blind', name, suite, reason: 'no-calls', message: `Passed, but ${down} is ${calls} of ${calls}` }
  return error ? { outcome: 'passed', name, suite, error } : { outcome: 'passed', name, suite }
}

const isEveryCall = (key: string, counters: Counters, calls: number): boolean =>
  key.endsWith('errors') && counters[key] === calls && counters[key.replace(/errors$/, 'calls')] === calls
