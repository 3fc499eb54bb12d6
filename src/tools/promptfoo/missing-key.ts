import { lines } from '../../text/output.js'
import type { ConsoleReader, ConsoleRun } from '../../read/console/reader.js'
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
        if (first !== undefined && ADVICE.test(text)) {
          runs.push({ ...PROMPTFOO, cases: [], finished: true, spans: [{ pipe, first, last: number }] })
        }
        first = undefined
      }
    }
    return runs
  },
}
