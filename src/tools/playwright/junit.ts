import type { JunitHabits } from '../../read/junit/habits.js'
import { children, child } from '../../read/xml/element.js'

export const playwrightJunit: JunitHabits = {
  // The reason for a skip is a property.
  amend(found, testcase) {
    if (found.outcome !== 'skipped') return undefined
    const message = children(child(testcase, 'properties'), 'property').find(
      ({ attributes: { name } }) => name === 'skip' || name === 'fixme',
    )?.attributes.value
    return message ? { ...found, message } : undefined
  },
}
