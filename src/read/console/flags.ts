import { incomplete } from '../../model/observation.js'
import type { ReadCase } from '../reading.js'
import type { Tool } from '../tool.js'
import type { ConsoleRun } from './reader.js'
import { Script } from './script.js'
import { totalsOf } from './totals.js'

/** Adds what a tool's console does not show, and the flags of its calls do. */
export function withFlags(runs: ConsoleRun[], { calls }: Tool, script: Script): ConsoleRun[] {
  if (!calls) return runs
  const { program, stopsEarly, filters, rerunsFailures, forbidsFlaky } = calls
  const flagsOf = (pattern: RegExp | undefined): (string | undefined)[] =>
    pattern ? script.callsOf(program).map(call => pattern.exec(call)?.[0].trim()) : []

  return runs.map((run, index): ConsoleRun => {
    const { failed, skipped } = totalsOf(run.cases)
    const stop = failed > 0 && flagsOf(stopsEarly).find(Boolean)
    const filterFlags = skipped > 0 ? flagsOf(filters) : []
    const isFiltered = filterFlags.length > 0 && filterFlags.every(Boolean)
    const isRerun = index > 0 && index === runs.length - 1 && !!flagsOf(rerunsFailures).at(-1)
    const ban = run.cases.some(found => 'flaky' in found && found.flaky) && flagsOf(forbidsFlaky).find(Boolean)
    const evidence = `${run.format} stops at a failure under ${stop || ''}, so an unknown number of tests did not run`
    return {
      ...run,
      ...(stop && !run.findings?.length && { findings: [incomplete(evidence)] }),
      ...(isFiltered && { cases: run.cases.map(asFiltered) }),
      ...(isRerun && { isRerun }),
      ...(ban && { otherCause: `A test was flaky under ${ban}` }),
    }
  })
}

const asFiltered = (found: ReadCase): ReadCase =>
  found.outcome === 'skipped' && !found.message ? { ...found, filtered: true } : found
