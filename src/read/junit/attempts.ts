import type { ReadCase, ReadFailure, Reading } from '../reading.js'

const identity = ({ suite, name, file, line }: ReadCase): string => `${suite}\n${name}\n${file ?? ''}:${line ?? ''}`

/**
 * pytest lists a test again for a teardown error, and once more, bare, for each rerun.
 * Its header leaves reruns out, so `reruns` is the number of elements beyond that count.
 */
export function mergePytestAttempts(cases: ReadCase[], reruns: number): ReadCase[] {
  const isTeardown = (found: ReadCase): boolean =>
    found.outcome === 'failed' && found.message.startsWith('failed on teardown')
  if (reruns <= 0 && !cases.some(isTeardown)) return cases

  const merged: ReadCase[] = []
  const places = new Map<string, number>()
  for (const found of cases) {
    const place = places.get(identity(found)) ?? -1
    const earlier = merged[place]
    if (earlier && isTeardown(found)) {
      if (earlier.outcome !== 'failed') merged[place] = found
    } else if (earlier?.outcome === 'passed' && reruns > 0) {
      merged[place] = found.outcome === 'passed' ? { ...found, flaky: true } : found
    } else {
      places.set(identity(found), merged.push(found) - 1)
    }
  }
  return merged
}

/** Bats lists every attempt but the last as a pass, and names a retry after the line that began it. */
export function mergeBatsAttempts(cases: ReadCase[]): ReadCase[] {
  const merged: ReadCase[] = []
  for (const found of cases) {
    const name = /^begin \d+ (.*)/.exec(found.name)?.[1]
    const earlier = merged.at(-1)
    if (earlier?.outcome !== 'passed' || earlier.name !== name) merged.push(found)
    else merged[merged.length - 1] = found.outcome === 'passed' ? { ...found, name, flaky: true } : { ...found, name }
  }
  return merged
}

export function failedThenPassed(cases: ReadCase[]): NonNullable<Reading['failedThenPassed']> {
  const pairs: NonNullable<Reading['failedThenPassed']> = []
  const waiting = new Map<string, ReadFailure[]>()
  const failedNames = new Set(cases.filter(({ outcome }) => outcome === 'failed').map(({ name }) => name))
  for (const found of cases) {
    if (!found.name || !failedNames.has(found.name)) continue
    const key = identity(found)
    const failures = waiting.get(key) ?? []
    if (found.outcome === 'failed') {
      failures.push(found)
      waiting.set(key, failures)
    } else if (found.outcome === 'passed') {
      for (const failure of failures) pairs.push([failure, found])
      waiting.delete(key)
    }
  }
  return pairs
}
