import { named, groupsIn, type JunitHabits } from '../../read/junit/habits.js'

export const vitestJunit: JunitHabits = {
  signed: {
    wrote: named('vitest tests'),
    listsEachOnce: true,
    // A file that failed as a whole is a case named after it.
    testcase: (found, { attributes: { name, classname } }) =>
      name === classname && found.outcome !== 'passed' ? { ...found, whole: true } : found,
    // A failed `beforeAll` is one failure named after its group.
    cases(cases) {
      const groups = groupsIn(cases)
      return cases.map(found =>
        found.outcome === 'failed' && groups.has(found.name) ? { ...found, whole: true } : found,
      )
    },
  },
}
