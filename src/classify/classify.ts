import type { Case } from '../model/case.js'
import type { CaseReason } from '../model/reasons.js'
import type { Output } from '../text/output.js'
import type { ReadCase } from '../read/reading.js'
import { blinded, type ClassifySettings, outcomesOf } from './case-outcome.js'
import { causesIn, type OutsideCause } from './outside.js'

export type { OutsideCause }

export interface Classified {
  groups: Case[][]
  /** Causes in the output that no case accounts for, one for each reason. */
  outside: OutsideCause[]
}

/** Tells failed from blind, and skipped from blind. A group is one report or one run on the console. */
export function classify(read: ReadCase[][], output: Output | undefined, settings: ClassifySettings): Classified {
  const groups = read.map(group => outcomesOf(group, settings))
  const wantsCause = groups.some(group => group.some(isUnknown))
  const causes = output ? causesIn(output, settings.blindPatterns, wantsCause) : []
  if (causes.length > 0) explainUnknownFailures(groups, causes)
  if (nothingAsserted(groups)) {
    const cause = { reason: 'no-score', evidence: 'No test of the run made an assertion' } as const
    replace(groups, found => (found.outcome === 'passed' ? blinded(found, cause) : found))
  }
  const accounted = causes.length > 0 ? blindCounts(groups) : undefined
  return { groups, outside: causes.filter(({ reason }) => !accounted?.has(reason)) }
}

const isUnknown = (found: ReadCase): boolean => found.outcome === 'failed' && !!found.causeUnknown && !found.certain

/** Failures with no error of their own are blind only if the output's errors are enough for every one of them. */
function explainUnknownFailures(groups: Case[][], causes: OutsideCause[]): void {
  const taken = blindCounts(groups)
  const spare = causes.map(cause => ({ ...cause, times: Math.max(0, cause.times - (taken.get(cause.reason) ?? 0)) }))
  const unknown = groups.reduce((sum, group) => sum + group.filter(isUnknown).length, 0)
  if (unknown > spare.reduce((sum, { times }) => sum + times, 0)) return
  replace(groups, found => {
    const cause = isUnknown(found) && spare.find(({ times }) => times > 0)
    if (!cause) return found
    cause.times--
    return blinded(found, cause)
  })
}

function blindCounts(groups: Case[][]): Map<CaseReason, number> {
  const counts = new Map<CaseReason, number>()
  for (const group of groups) {
    for (const found of group)
      if (found.outcome === 'blind') counts.set(found.reason, (counts.get(found.reason) ?? 0) + 1)
  }
  return counts
}

const checkedSomething = ({ outcome, assertions }: Case): boolean =>
  outcome === 'failed' || (outcome === 'passed' && assertions !== 0)

const nothingAsserted = (groups: Case[][]): boolean => !groups.some(group => group.some(checkedSomething))

function replace(groups: Case[][], next: (found: Case) => Case): void {
  groups.forEach((group, index) => (groups[index] = group.map(next)))
}
