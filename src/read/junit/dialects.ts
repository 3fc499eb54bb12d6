import { attribute, child, type XmlElement } from '../xml/element.js'

export interface Dialect {
  /** The writers that sign their reports, and whose habits matter. */
  tool?: 'pytest' | 'jest' | 'vitest' | 'promptfoo' | 'bun' | 'deno' | 'go' | 'ctest' | 'pester' | 'bats'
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
  ['bun test', 'bun'],
  ['deno test', 'deno'],
  ['Pester', 'pester'],
])

/** Names that runners give to a suite that has none. */
const PLACEHOLDERS = new Set(['', 'undefined', '(empty)', 'Root Suite', 'Mocha Tests'])

function unsignedTool(suite: XmlElement): Dialect['tool'] {
  const [first] = suite.children
  if (first?.name === 'properties' && first.children.some(({ attributes }) => attributes.name === 'go.version'))
    return 'go'
  const { name, classname, status } = child(suite, 'testcase')?.attributes ?? {}
  if (suite.attributes.package?.endsWith('.ps1')) return 'pester'
  if (suite.attributes.name?.endsWith('.bats')) return 'bats'
  return status && name === classname ? 'ctest' : undefined
}

export function dialectOf(suite: XmlElement, root: XmlElement): Dialect {
  const name = attribute(suite, 'name') ?? ''
  const tool = SIGNATURES.get(root.attributes.name) ?? SIGNATURES.get(name) ?? unsignedTool(suite)
  return {
    tool,
    suiteName: suite.name === 'testsuites' || PLACEHOLDERS.has(name) ? undefined : name,
    hint:
      tool === 'promptfoo'
        ? "promptfoo's JUnit report drops causes, so a dead judge looks like a wrong answer. `-o results.json` keeps them."
        : undefined,
  }
}
