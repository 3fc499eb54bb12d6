import type { ErrorLines } from '../../read/console/error-lines.js'
import { notBuilt, type ReadCase } from '../../read/reading.js'
import { errorIn } from './error-text.js'

/** `test_adds (test_shop.Shop)`, to which Python 3.11 adds the method's name again. A subtest's label may follow. */
export const TEST_ID = /^(\S+) \(([\w.<>-]+)\)/
const HOOK = /^(?:setUp|tearDown)(?:Class|Module)$/

export interface Problem {
  /** As printed after `FAIL:` or `ERROR:`. */
  title: string
  lines: ErrorLines
}

export function factsOf(title: string): { name: string; suite: string; whole?: boolean } {
  const [, name = title, place = ''] = TEST_ID.exec(title) ?? []
  const suite = place.endsWith(`.${name}`) ? place.slice(0, -name.length - 1) : place
  return { name, suite, ...(HOOK.test(name) && { whole: true }) }
}

/** One case a test, though unittest lists and counts each failed subtest, and an error in `tearDown`, apart. */
export function failuresOf(problems: Problem[]): ReadCase[] {
  const byTest = new Map<string, ReadCase>()
  for (const { title, lines } of problems) {
    const facts = factsOf(title)
    const trace = lines.text
    const message = errorIn(trace).message || 'Unexpected success'
    const id = `${facts.suite} ${facts.name}`
    if (/\bloader\.(?:_FailedTest|ModuleImportFailure)/.test(facts.suite))
      byTest.set(id, notBuilt(facts.name, { message, trace }))
    else if (!byTest.has(id) || message.startsWith('AssertionError'))
      byTest.set(id, { ...facts, outcome: 'failed', message, trace })
  }
  return [...byTest.values()]
}
