import { incomplete } from '../../model/observation.js'
import { identity } from '../../read/junit/attempts.js'
import { named, type JunitHabits } from '../../read/junit/habits.js'
import { skipOf } from '../../read/junit/testcase.js'
import type { ReadCase } from '../../read/reading.js'
import { numberAttribute, attribute, text } from '../../read/xml/element.js'
import { STRICT_XPASS } from './failures.js'
import { isSkipInDisguise } from './progress.js'

const MODULE_SKIP = /'Skipped: (.*)'\)$|"Skipped: (.*)"\)$/s

export const pytestJunit: JunitHabits = {
  signed: {
    wrote: named('pytest', 'pytest tests'),
    testcase(found, element) {
      if (!found.name && found.outcome === 'passed') return incomplete('pytest stopped in the middle of a test')
      if (found.name === 'internal' && found.outcome === 'failed' && element.attributes.classname === 'pytest')
        return { reason: 'incomplete', evidence: `pytest broke: ${found.trace?.trimEnd().split('\n').at(-1) ?? ''}` }
      // Its lines count from 0.
      return element.attributes.line ? { ...found, line: (numberAttribute(element, 'line') ?? 0) + 1 } : found
    },
    // Under `--setup-only` every test is listed and none is called, which only the count of 0 shows.
    cases: (cases, surplus) =>
      surplus === cases.length ? cases.filter(({ outcome }) => outcome !== 'passed') : mergeAttempts(cases, surplus),
  },
  notLoaded: /^collection failure$/,
  // Version 9 counts subtests, which get no element.
  total: ({ attributes }) => (attributes.name === 'pytest tests' ? 0 : undefined),
  amend(found, testcase) {
    if (found.outcome === 'failed' && found.message.startsWith(STRICT_XPASS)) return { ...found, certain: true }
    if (found.outcome !== 'skipped') return undefined
    const { message = '', ...facts } = found
    const skip = skipOf(testcase)
    if (/xfail/i.test(attribute(skip, 'type') ?? '') && !isSkipInDisguise(message))
      return { ...facts, outcome: 'passed' }
    if (message !== 'collection skipped') return undefined
    return { ...found, message: MODULE_SKIP.exec(text(skip))?.slice(1).join('') ?? text(skip) }
  },
}

/**
 * pytest lists a test again for a teardown error, and once more, bare, for each rerun.
 * Its header leaves reruns out, so `reruns` is the number of elements beyond that count.
 */
function mergeAttempts(cases: ReadCase[], reruns: number): ReadCase[] {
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
