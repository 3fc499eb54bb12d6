import type { ReadCase } from '../../read/reading.js'

export const NOT_RUN = /^Not run because a beforeAll function failed/

/** Jasmine fails each spec under a failed `beforeAll`, and tells the error apart. It goes to those specs instead. */
export function withBeforeAllErrors(cases: ReadCase[]): ReadCase[] {
  const hooks = cases.filter(found => found.outcome === 'failed').filter(({ whole }) => whole)
  const given = new Set<ReadCase>()
  const specs = cases.map(found => {
    if (found.outcome !== 'failed' || !NOT_RUN.test(found.message)) return found
    const hook = hooks.find(({ suite }) => found.name.startsWith(suite))
    if (!hook) return { ...found, causeUnknown: true }
    given.add(hook)
    return { ...hook, name: found.name, suite: found.suite, whole: false }
  })
  return specs.filter(found => !given.has(found))
}
