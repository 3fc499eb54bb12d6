import type { ReadCase } from '../reading.js'
import { attribute, children, type XmlElement } from '../xml/element.js'

export interface Dialect {
  /** The writers that sign their reports, and whose habits matter. */
  tool?: 'pytest' | 'jest' | 'vitest' | 'promptfoo'
  suiteName?: string
  /** Shown when a case failed. */
  hint?: string
}

const SIGNATURES = new Map<string | undefined, Dialect['tool']>([
  ['pytest', 'pytest'],
  ['pytest tests', 'pytest'],
  ['jest tests', 'jest'],
  ['vitest tests', 'vitest'],
  ['promptfoo', 'promptfoo'],
])

/** Names that runners give to a suite that has none. */
const PLACEHOLDERS = new Set(['', 'undefined', '(empty)', 'Root Suite', 'Mocha Tests'])

export function dialectOf(suite: XmlElement, root: XmlElement): Dialect {
  const name = attribute(suite, 'name') ?? ''
  const tool = SIGNATURES.get(root.rawAttributes.name) ?? SIGNATURES.get(name)
  return {
    tool,
    suiteName: suite.name === 'testsuites' || PLACEHOLDERS.has(name) ? undefined : name,
    hint:
      tool === 'promptfoo'
        ? "promptfoo's JUnit report drops causes, so a dead judge looks like a wrong answer. `-o results.json` keeps them."
        : undefined,
  }
}

/** jest-junit writes a todo as a passing test of no duration, and leaves it out of the suite's count. */
export function markJestTodos(cases: ReadCase[], suite: XmlElement, todos: number): ReadCase[] {
  const elements = children(suite, 'testcase')
  const instant = cases.filter(
    ({ outcome }, index) => outcome === 'passed' && elements[index]?.rawAttributes.time === '0',
  )
  const marked = new Set(instant.slice(-todos))
  return cases.map(found =>
    marked.has(found) ? { name: found.name, suite: found.suite, outcome: 'skipped', message: 'todo' } : found,
  )
}

/** Vitest reports a failed `beforeAll` as one failure named after the group, and skips the group's tests. */
export function markHookFailures(cases: ReadCase[]): void {
  const groups = new Set<string>()
  for (const { name } of cases) {
    for (let end = name.indexOf(' > '); end >= 0; end = name.indexOf(' > ', end + 1)) groups.add(name.slice(0, end))
  }
  for (const found of cases) if (found.outcome === 'failed' && groups.has(found.name)) found.whole = true
}
