import { addTo } from '../../model/group-by.js'
import type { ReadCase, ReadFailure, Reading } from '../reading.js'

export const identity = ({ suite, name, file, line }: ReadCase): string =>
  `${suite}\n${name}\n${file ?? ''}:${line ?? ''}`

export function failedThenPassed(cases: ReadCase[]): NonNullable<Reading['failedThenPassed']> {
  const pairs: NonNullable<Reading['failedThenPassed']> = []
  const waiting = new Map<string, ReadFailure[]>()
  const failedNames = new Set(cases.filter(({ outcome }) => outcome === 'failed').map(({ name }) => name))
  for (const found of cases) {
    if (!found.name || !failedNames.has(found.name)) continue
    const key = identity(found)
    if (found.outcome === 'failed') addTo(waiting, key, found)
    if (found.outcome !== 'passed') continue
    for (const failure of waiting.get(key) ?? []) pairs.push([failure, found])
    waiting.delete(key)
  }
  return pairs
}
