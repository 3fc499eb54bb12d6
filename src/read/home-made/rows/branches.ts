import type { ReadCase } from '../../reading.js'
import { snakeCase } from '../spelling.js'
import { narrowed } from './candidates.js'
import { Ambiguous } from './cells.js'
import { isBreakdownKey, isDetailKey, isFailuresKey, isListKey, isSideKey } from './keys.js'
import { isNumberedRow } from './row-reader.js'

const MOST_CANDIDATES = 5

/** The cases under one key of a record. */
export interface Branch {
  key: string
  path: string
  cases: ReadCase[]
  /** `members`: all the keys that each name a case or a group. `totals`: cases known only by number. */
  shape: 'members' | 'totals' | 'list'
}

/** The cases of a record's branches, with none counted twice, and the path of the one list that holds them. */
export function joinBranches(branches: Branch[], areChosen: boolean): { cases: ReadCase[]; path?: string } {
  if (areChosen) return { cases: branches.flatMap(({ cases }) => cases) }
  const lists = branches.filter(({ key, shape }) => shape === 'list' && !repeatsRows(snakeCase(key)))
  const [only, second] = lists
  // Lists under names of the script's own are its suites.
  if (second && lists.some(({ key }) => [isListKey, isDetailKey, isSideKey].some(test => test(snakeCase(key))))) {
    // A list that holds only passes is not offered beside one that holds a failure, unless that one is the old side.
    const current = narrowed(lists, ({ key }) => !isSideKey(snakeCase(key)))
    const offered = narrowed(current, ({ cases }) => cases.some(({ outcome }) => outcome !== 'passed'))
    const lines = offered.slice(0, MOST_CANDIDATES).map(({ path }) => `"cases: ${path}"`)
    throw new Ambiguous(`it holds several lists that could be the cases. Set fields to ${lines.join(' or ')}`)
  }
  if (!only || second) {
    const breakdowns = branches.filter(({ key }) => isBreakdownKey(snakeCase(key)))
    const repeats = new Set(branches.length > breakdowns.length ? breakdowns : breakdowns.slice(1))
    return { cases: branches.flatMap(branch => (repeats.has(branch) ? [] : branch.cases)) }
  }
  const beside = branches.flatMap(branch => (branch === only || branch.shape === 'totals' ? [] : branch.cases))
  return { cases: only.cases.concat(unlistedFailures(beside, only.cases)), path: only.path }
}

const repeatsRows = (key: string): boolean =>
  isFailuresKey(key) || isBreakdownKey(key) || /^(?:slowest|worst|best|flaky)/.test(key)

/** What stands beside the one list repeats or sums it, but a failure that the list lacks still counts. */
function unlistedFailures(beside: ReadCase[], listed: ReadCase[]): ReadCase[] {
  const failures = beside.filter(found => found.outcome === 'failed')
  if (failures.length === 0) return []
  const names = new Set(listed.flatMap(({ outcome, name }) => (outcome === 'passed' ? [] : [name])))
  return names.size === 0
    ? failures
    : failures.filter(found => found.message && !names.has(found.name) && !isNumberedRow(found))
}
