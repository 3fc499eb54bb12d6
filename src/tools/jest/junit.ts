import { named, type JunitHabits } from '../../read/junit/habits.js'
import { errorFromParts, type ReadCase, type ReadFailure } from '../../read/reading.js'
import { children } from '../../read/xml/element.js'

const isHook = (found: ReadCase): found is ReadFailure =>
  found.outcome === 'failed' && found.name.startsWith('Test execution failure: ')

export const jestJunit: JunitHabits = {
  signed: {
    wrote: named('jest tests'),
    listsEachOnce: true,
    // The suite's count leaves out a failed hook, and a todo, which is a passing test of no duration.
    cases(listed, surplus, suite) {
      const todos = surplus - listed.filter(isHook).length
      const cases = listed.map(found => (isHook(found) ? failedHook(found) : found))
      if (todos <= 0) return cases
      const elements = children(suite, 'testcase')
      const instant = cases.filter(({ outcome }, at) => outcome === 'passed' && elements[at]?.attributes.time === '0')
      const isTodo = new Set(instant.slice(-todos))
      return cases.map(found => (isTodo.has(found) ? { ...found, outcome: 'skipped', message: 'todo' } : found))
    },
  },
  notLoaded: /^(?:● )?Test suite failed to run/,
}

/** jest-junit writes the hook's error as JSON. */
function failedHook(found: ReadFailure): ReadFailure {
  const stack = /"stack":"(.*?[^\\])"/.exec(found.trace ?? '')?.[1]?.replaceAll('\\n', '\n')
  return { ...found, whole: true, ...(stack && errorFromParts('', stack)) }
}
