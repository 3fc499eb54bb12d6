import { named, groupsIn, type JunitHabits } from '../../read/junit/habits.js'

export const denoJunit: JunitHabits = {
  signed: {
    wrote: named('deno test'),
    // A test with steps is listed beside them, and says only that some failed.
    cases(cases) {
      const groups = groupsIn(cases)
      return cases.filter(
        found =>
          !groups.has(found.name) || (found.outcome === 'failed' && !/\d+ test steps? failed/.test(found.message)),
      )
    },
  },
}
