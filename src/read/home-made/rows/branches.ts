import type { ReadCase } from '../../reading.js'
import { snakeCase } from '../spelling.js'
import { Ambiguous } from './cells.js'
import { isDetailKey, isFailuresKey, isListKey, isSideKey } from './keys.js'

/** The cases under one key of a record. */
export interface Branch {
  key: string
  path: string
  cases: ReadCase[]
  /** `row`: the key names one case. `totals`: its cases are known only by number. */
  shape: 'row' | 'totals' | 'list'
}

/** The cases of a record that has several branches, with none counted twice. `isList`: its keys are all names. */
export function joinBranches(branches: Branch[], isList: boolean): { cases: ReadCase[]; path?: string } {
  const lists = branches.filter(({ key, shape }) => shape === 'list' && !repeatsRows(key))
  const usual = lists.filter(({ key }) => isListKey(snakeCase(key)) || isDetailKey(snakeCase(key)))
  const [main] = usual
  if (!isList && lists.length > 1 && (main || isComparison(lists))) {
    const lines = lists.slice(0, 5).map(({ path }) => `"cases: ${path}"`)
    throw new Ambiguous(`it holds several lists that could be the cases. Set fields to ${lines.join(' or ')}`)
  }

  const only = lists.length === 1 && !isList ? lists[0] : undefined
  if (!only) return { cases: withoutSecondBreakdown(branches).flatMap(({ cases }) => cases) }
  // What stands beside the one list repeats or sums it, but a failure that the list lacks still counts.
  const beside = branches.filter(branch => branch !== only && branch.shape !== 'totals').flatMap(({ cases }) => cases)
  const failures = beside.filter(({ outcome }) => outcome === 'failed')
  const isListed = failures.length > 0 && only.cases.some(({ outcome }) => outcome !== 'passed')
  return { cases: isListed ? only.cases : only.cases.concat(failures), path: only.path }
}

const repeatsRows = (key: string): boolean =>
  isFailuresKey(snakeCase(key)) || /^(?:slowest|worst|best|flaky|by_|per_(?!case|sample|test))/.test(snakeCase(key))

function isComparison(lists: Branch[]): boolean {
  const names = lists.map(({ cases }) => cases[0]?.name)
  return lists.some(({ key }) => isSideKey(snakeCase(key))) || new Set(names).size < names.length
}

/** `by_skill` and `by_difficulty` count the same cases. */
function withoutSecondBreakdown(branches: Branch[]): Branch[] {
  const isBreakdown = ({ key }: Branch): boolean => /^(?:by|per)_/.test(snakeCase(key))
  const first = branches.find(isBreakdown)
  return branches.filter(branch => branch === first || !isBreakdown(branch))
}
