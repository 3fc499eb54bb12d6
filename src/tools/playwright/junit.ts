import type { JunitHabits } from '../../read/junit/habits.js'
import { errorFrom, placeIn } from '../../read/reading.js'
import { children, child } from '../../read/xml/element.js'

/** It names the line on which the test begins, which would pass for the line that failed. */
const TITLE = /^\s*(?:\[.*?\] › )?(\S+):(\d+):\d+ › .*\n\s*/

export const playwrightJunit: JunitHabits = {
  amend(found, testcase) {
    if (found.outcome === 'failed' && found.trace && TITLE.test(found.trace)) {
      const trace = found.trace.replace(TITLE, '')
      // Before an error of its own, the message is only the title again.
      return {
        ...found,
        ...placeIn(found.trace, TITLE),
        trace,
        ...(/^\S+:\d+:\d+ /.test(found.message) && errorFrom(trace)),
      }
    }
    if (found.outcome !== 'skipped') return undefined
    // The reason for a skip is a property.
    const message = children(child(testcase, 'properties'), 'property').find(
      ({ attributes: { name } }) => name === 'skip' || name === 'fixme',
    )?.attributes.value
    return message ? { ...found, message } : undefined
  },
}
