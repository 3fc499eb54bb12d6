import { incomplete } from '../../model/observation.js'
import type { JunitHabits } from '../../read/junit/habits.js'
import { child, numberAttribute } from '../../read/xml/element.js'

const ATTRIBUTES = 'name,tests,skipped,failures,errors,timestamp,hostname,time'
/** A disabled test takes a few milliseconds. One that exits lasts until its JVM has shut down. */
const LONGEST_SKIP_SECONDS = 0.2

export const gradleJunit: JunitHabits = {
  wholeName: /^(?:initializationError|classMethod|executionError)$/,
  signed: {
    // Older versions, whose timestamps have no zone, write a failed assumption as a bare skip too.
    wrote: ({ attributes }) => Object.keys(attributes).join() === ATTRIBUTES && !!attributes.timestamp?.endsWith('Z'),
    testcase(found, element) {
      const skip = child(element, 'skipped')
      const isBare = skip && Object.keys(skip.attributes).length === 0 && 'message' in found && !found.message
      if (!isBare || (numberAttribute(element, 'time') ?? 0) < LONGEST_SKIP_SECONDS) return found
      const evidence = `${found.name} ran and gave no result, as after System.exit(0)`
      return incomplete(evidence, found.suite)
    },
  },
}
