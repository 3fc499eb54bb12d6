import type { ReadCase } from '../../read/reading.js'

const DEEPEST = 20
const COMPLAINT = /\b(?:want|expected|got|err|error|fail|failed|panic)\b/i

/** `A` and `A/b` for `A/b/c`. */
export function ancestorsOf(name: string): string[] {
  if (!name.includes('/')) return []
  const parts = name.split('/', DEEPEST)
  return parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join('/'))
}

/**
 * Go counts a parent beside its subtests, though it seldom checks anything itself. So one with no complaint of its own
 * takes a failed subtest's error, and one whose subtests were all skipped is skipped. Takes the tests of one package.
 */
export function settleParents(tests: ReadCase[]): ReadCase[] {
  const parents = new Set(tests.flatMap(({ name }) => ancestorsOf(name)))
  const below = new Map<string, ReadCase[]>()
  for (const test of tests) {
    if (parents.has(test.name) && test.outcome === 'passed') continue
    for (const parent of ancestorsOf(test.name)) {
      const samples = below.get(parent) ?? []
      const saysWhy = test.outcome !== 'failed' || test.message !== ''
      if (saysWhy && samples.every(({ outcome }) => outcome !== test.outcome)) below.set(parent, [...samples, test])
    }
  }
  return tests.map(test => {
    const samples = below.get(test.name) ?? []
    const failed = samples.find(sample => sample.outcome === 'failed')
    if (test.outcome === 'failed' && failed && !COMPLAINT.test(test.message)) {
      return { ...failed, name: test.name, file: undefined, line: undefined }
    }
    const [only, other] = samples
    return test.outcome === 'passed' && only?.outcome === 'skipped' && !other ? { ...only, name: test.name } : test
  })
}
