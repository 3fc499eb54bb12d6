import type { Declared } from '../declared.js'
import type { XmlElement } from '../xml/element.js'
import { firstAnswer, type KnownHabits } from './habits.js'

export const isSuite = ({ name }: XmlElement): boolean => name === 'testsuite' || name === 'testsuites'

/** A count is whole, so a comma in it separates thousands. Some writers give -1 for one that they do not know. */
export function countIn({ attributes }: XmlElement, name: string): number | undefined {
  const written = attributes[name]
  const value = written ? Number.parseInt(written.includes(',') ? written.replaceAll(',', '') : written) : -1
  return value >= 0 ? value : undefined
}

const sumIn = (suite: XmlElement, names: string[]): number =>
  names.reduce((sum, name) => sum + (countIn(suite, name) ?? 0), 0)

export const failuresIn = (suite: XmlElement): number =>
  sumIn(suite, ['failures', 'errors']) || sumIn(suite, ['failed'])

/** Nested suites repeat their counts, and a root may leave its own at 0, so the level that counts most is believed. */
export function declaredBy(suite: XmlElement, habits: KnownHabits): Required<Omit<Declared, 'failed'>> {
  const inner = { total: 0, skipped: 0 }
  for (const element of suite.children) {
    if (!isSuite(element)) continue
    const { total, skipped } = declaredBy(element, habits)
    inner.total += total
    inner.skipped += skipped
  }
  return {
    total: firstAnswer(habits.total, suite) ?? Math.max(countIn(suite, 'tests') ?? 0, inner.total),
    skipped: Math.max(sumIn(suite, ['skipped', 'skips', 'skip', 'disabled', 'ignored']), inner.skipped),
  }
}
