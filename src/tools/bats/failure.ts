import { placeIn, notBuilt, failedWhole, type ReadCase, type ReadFailure } from '../../read/reading.js'

const PLACE = /\bin test file (.+), line (\d+)\)$/m
const COMMAND = /^ *(`.*' failed.*)$/m
const HOOK = /^(?:setup|teardown)_(?:file|suite)\b/
const WARNING = /^bats warning: .*/m

export const SETUP_FILE = 'setup_file failed'

export const isBatsFailure = (name: string, text: string): boolean =>
  name === SETUP_FILE || (/^\((?:in|from) /.test(text) && (PLACE.test(text) || COMMAND.test(text)))

/** Bats gives the place, the command that failed, and then all that the test printed. */
export function batsFailure(name: string, text: string): ReadCase {
  const trace = text.replace(WARNING, '').trimEnd()
  const facts = { name, suite: '', trace, ...placeIn(text, PLACE) }
  // Older versions blame `setup_file` for a file that they could not source, and then give no failed command.
  if (name === 'bats-gather-tests' || (name === SETUP_FILE && trace && !COMMAND.test(trace)))
    return notBuilt(name, { ...facts, message: trace.split('\n').at(-1) ?? '' })
  const failure: ReadFailure = { ...facts, outcome: 'failed', message: COMMAND.exec(trace)?.[1] ?? '' }
  return HOOK.test(name) ? failedWhole(name, failure) : failure
}
