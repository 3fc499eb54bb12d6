import { blinded } from '../classify/case-outcome.js'
import type { Case } from '../model/case.js'
import { count } from '../model/counts.js'
import { casesOf } from '../model/observation.js'
import { causeOf, type Group, replaced } from './groups.js'
import { caseFinder } from './own-cases.js'
import type { LostRequest, TestCalls } from './tally.js'

export interface Owned {
  groups: Group[]
  /** The losses of cases that did not fail, each with its case as it now stands. They account for no failure. */
  settled: Map<LostRequest, Case>
  /** The cases that made requests and lost none. */
  unaffected: Set<Case>
  stayedGreen: string[]
}

/** A case whose requests are surely its own, and were all lost, is blind. */
export function withOwnRequests(groups: Group[], tests: TestCalls[], isOutage: (loss: LostRequest) => boolean): Owned {
  const owned: Owned = { groups, settled: new Map(), unaffected: new Set(), stayedGreen: [] }
  if (!tests.some(({ lost }) => lost.some(isOutage))) return owned
  const all = casesOf(groups)
  const candidatesFor = caseFinder(all)
  // Where a runner prints only the number of its passes, a test that made calls and is not named is one of them.
  const unnamed = count(all.filter(({ name }) => !name))
  let unnamedPasses = unnamed.failed || unnamed.blind ? 0 : unnamed.passed
  const changed = new Map<Case, Case>()
  const newlyNamed: Case[] = []

  for (const test of tests) {
    const [named, ...others] = candidatesFor(test)
    const outage = test.lost.find(isOutage)
    if (others.length) continue
    if (named && !outage) owned.unaffected.add(named)
    if (!outage || (!named && unnamedPasses-- <= 0)) continue

    const name = test.titles.join(' › ')
    const before: Case = named ?? { outcome: 'passed', name, suite: test.file ?? '', file: test.file }
    const turnsBlind = test.lost.length === test.requests && before.outcome !== 'blind'
    const after = turnsBlind ? blinded(before, causeOf(outage)) : before
    if (before.outcome === 'passed') owned.stayedGreen.push(name)
    if (after.outcome !== 'failed') for (const loss of test.lost) owned.settled.set(loss, after)
    if (named) changed.set(named, after)
    else if (turnsBlind) newlyNamed.push(after)
  }
  newlyNamed.reverse()
  const next = (found: Case): Case | undefined =>
    !found.name && found.outcome === 'passed' ? newlyNamed.pop() : changed.get(found)
  return { ...owned, groups: replaced(groups, next) }
}
