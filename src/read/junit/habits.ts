import type { ReadCase, ReadFailure } from '../reading.js'
import { settleParents } from '../../tools/go/subtests.js'
import { batsFailure, isBatsFailure, SETUP_FILE } from '../../tools/bats/failure.js'
import { errorFromParts } from '../error-parts.js'
import { children, type XmlElement } from '../xml/element.js'
import { mergeBatsAttempts, mergePytestAttempts } from './attempts.js'
import type { Dialect } from './dialects.js'

/** `surplus` is the number of cases beyond the suite's own count. */
type Habit = (cases: ReadCase[], surplus: number, suite: XmlElement) => ReadCase[]

const isJestHook = (found: ReadCase): found is ReadFailure =>
  found.outcome === 'failed' && found.name.startsWith('Test execution failure: ')

/** jest-junit writes the hook's error as JSON. */
function jestHook(found: ReadFailure): ReadFailure {
  const stack = /"stack":"(.*?[^\\])"/.exec(found.trace ?? '')?.[1]?.replaceAll('\\n', '\n')
  return { ...found, whole: true, ...(stack && errorFromParts('', stack)) }
}

/** A failure has the words of Bats's console, and no name if it came before the file's first test. */
function inBatsWords(found: ReadCase): ReadCase {
  if (found.outcome !== 'failed') return found
  const [name, text] = [found.name || SETUP_FILE, found.trace ?? '']
  return isBatsFailure(name, text) ? { ...batsFailure(name, text), suite: found.suite } : found
}

const withoutAssertions: Habit = cases => cases.map(found => ({ ...found, assertions: undefined }))

/** Undoes what each runner does to the cases of one suite. */
export const HABITS: Partial<Record<NonNullable<Dialect['tool']>, Habit>> = {
  /** Under `--setup-only` every test is listed and none is called, which only the count of 0 shows. */
  pytest: (cases, surplus) =>
    surplus === cases.length
      ? cases.filter(({ outcome }) => outcome !== 'passed')
      : mergePytestAttempts(cases, surplus),

  go: settleParents,

  /** The suite's count leaves out a failed hook, and a todo, which is a passing test of no duration. */
  jest(listed, surplus, suite) {
    const todos = surplus - listed.filter(isJestHook).length
    const cases = listed.map(found => (isJestHook(found) ? jestHook(found) : found))
    if (todos <= 0) return cases
    const elements = children(suite, 'testcase')
    const instant = cases.filter(
      ({ outcome }, index) => outcome === 'passed' && elements[index]?.attributes.time === '0',
    )
    const marked = new Set(instant.slice(-todos))
    return cases.map(found => (marked.has(found) ? { ...found, outcome: 'skipped', message: 'todo' } : found))
  },

  /** A failed `beforeAll` is one failure named after its group. */
  vitest(cases) {
    const groups = groupsIn(cases)
    return cases.map(found =>
      found.outcome === 'failed' && groups.has(found.name) ? { ...found, whole: true } : found,
    )
  },

  /** A test with steps is listed beside them, and says only that some failed. */
  deno(cases) {
    const groups = groupsIn(cases)
    return cases.filter(
      found => !groups.has(found.name) || (found.outcome === 'failed' && !/\d+ test steps? failed/.test(found.message)),
    )
  },

  bats: cases => mergeBatsAttempts(cases).map(inBatsWords),

  /** Only calls of `expect` count as assertions, so 0 says nothing. */
  bun: withoutAssertions,
  /** Writes 0 assertions for every test. */
  pester: withoutAssertions,

  /** A test whose fixture failed ends in the fixture's error. */
  ctest(cases) {
    const failures = new Map(cases.flatMap(found => (found.outcome === 'failed' ? [[found.name, found] as const] : [])))
    return cases.map(found => {
      const fixture =
        found.outcome === 'failed' &&
        failures.get(/^Failed test dependencies: (\S+)/.exec(found.trace ?? '')?.[1] ?? '')
      return fixture ? { ...fixture, name: found.name } : found
    })
  },
}

/** `a` and `a > b` for a test named `a > b > c`. */
function groupsIn(cases: ReadCase[]): Set<string> {
  const groups = new Set<string>()
  for (const { name } of cases) {
    for (let end = name.indexOf(' > '); end >= 0; end = name.indexOf(' > ', end + 1)) groups.add(name.slice(0, end))
  }
  return groups
}
