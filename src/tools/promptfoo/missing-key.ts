import { endedRun, type ConsoleReader, type ConsoleRun } from '../../read/console/reader.js'
import { lines } from '../../text/output.js'
import { PROMPTFOO } from './shared.js'

const MISSING = /^ {2}✗ Missing [A-Z0-9_]+ \(/
const ADVICE = /^To fix, set the environment variable or use --env-file:/

/** promptfoo refuses to start without a key. Its crosses mark variables, and must not be taken for a script's cases. */
export const promptfooMissingKey: ConsoleReader = {
  signature: ADVICE,
  read(output) {
    const runs: ConsoleRun[] = []
    let first: number | undefined
    for (const { text, pipe, number } of lines(output)) {
      if (MISSING.test(text)) {
        first ??= number
      } else if (text) {
        if (first !== undefined && ADVICE.test(text))
          runs.push(endedRun(PROMPTFOO.format, [{ pipe, first, last: number }], PROMPTFOO))
        first = undefined
      }
    }
    return runs
  },
}
