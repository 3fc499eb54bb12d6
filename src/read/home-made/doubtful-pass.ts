import type { PassedCase } from '../../model/case.js'
import type { Counters } from '../../model/observation.js'

/** A check that nothing fires also holds when the call threw. It is still a pass in the script's own totals. */
export interface DoubtfulPass extends PassedCase {
  doubt: {
    /** It may as well be an error that the case wanted. */
    error?: string
    /** The counter which shows that every call failed. */
    failedCalls?: string
  }
}

interface Beside {
  calls?: number
  counters?: Counters
  error?: string
}

/** A case that its script passed, with whatever casts doubt on that. */
export function passBeside(name: string, suite: string, { calls, counters, error }: Beside): PassedCase | DoubtfulPass {
  const failedCalls =
    calls && counters ? Object.keys(counters).find(key => isEveryCall(key, counters, calls)) : undefined
  return (error ?? failedCalls)
    ? { outcome: 'passed', name, suite, doubt: { error, failedCalls } }
    : { outcome: 'passed', name, suite }
}

const isEveryCall = (key: string, counters: Counters, calls: number): boolean =>
  key.endsWith('errors') && counters[key] === calls && counters[key.replace(/errors$/, 'calls')] === calls
