import type { Declared } from '../declared.js'
import type { ReadCase } from '../reading.js'
import type { XmlElement } from '../xml/element.js'

export const isSuite = ({ name }: XmlElement): boolean => name === 'testsuite' || name === 'testsuites'

/** A count is whole, so a comma in it separates thousands. Some writers give -1 for one that they do not know. */
export function countIn({ attributes }: XmlElement, name: string): number | undefined {
  const value = Number.parseInt(attributes[name]?.replaceAll(',', '') ?? '')
  return value >= 0 ? value : undefined
}

const sumIn = (suite: XmlElement, names: string[]): number =>
  names.reduce((sum, name) => sum + (countIn(suite, name) ?? 0), 0)

export const failuresIn = (suite: XmlElement): number =>
  sumIn(suite, ['failures', 'errors']) || sumIn(suite, ['failed'])

/** Catch2 and doctest count assertions as tests, and pytest 9 subtests, which get no element. */
const countsOtherThings = ({ attributes }: XmlElement): boolean =>
  attributes.hostname === 'tbd' || 'doctest_version' in attributes || attributes.name === 'pytest tests'

const isMocha = (root: XmlElement): boolean =>
  root.attributes.name === 'Mocha Tests' || root.children[0]?.attributes.name === 'Root Suite'

/**
 * mocha-junit-reporter's header also counts the tests that `--grep` left out. It is written when the run ends,
 * and only a failure ends a run early, so without one these are all that can be missing. Cypress, whose root suite
 * has a file, can lose results.
 */
export function filteredByMocha(root: XmlElement, cases: ReadCase[], unskipped: number): number {
  const { name, file } = root.children[0]?.attributes ?? {}
  if (name !== 'Root Suite' || file || cases.some(({ outcome }) => outcome !== 'passed' && outcome !== 'skipped'))
    return 0
  return Math.max(0, unskipped - cases.filter(({ outcome }) => outcome === 'passed').length)
}

/** Nested suites repeat their counts, and a root may leave its own at 0, so the level that counts most is believed. */
export function declaredBy(suite: XmlElement): Required<Omit<Declared, 'failed'>> {
  const inner = { total: 0, skipped: 0 }
  for (const element of suite.children) {
    if (!isSuite(element)) continue
    const { total, skipped } = declaredBy(element)
    inner.total += total
    inner.skipped += skipped
  }
  const own = countIn(suite, 'tests')
  // Mocha's suites also count the tests that a filter left out.
  const total = own !== undefined && isMocha(suite) ? own : Math.max(own ?? 0, inner.total)
  return {
    total: countsOtherThings(suite) ? 0 : total,
    skipped: Math.max(sumIn(suite, ['skipped', 'skips', 'skip', 'disabled', 'ignored']), inner.skipped),
  }
}
