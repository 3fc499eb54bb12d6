import type { JunitHabits } from '../../read/junit/habits.js'
import type { ReadCase } from '../../read/reading.js'
import { SETUP_FILE, isBatsFailure, batsFailure } from './failure.js'

export const batsJunit: JunitHabits = {
  signed: {
    wrote: ({ attributes }) => attributes.name?.endsWith('.bats') === true,
    cases: cases => mergeAttempts(cases).map(asOnConsole),
  },
}

/** Every attempt but the last is listed as a pass, and a retry is named after the line that began it. */
function mergeAttempts(cases: ReadCase[]): ReadCase[] {
  const merged: ReadCase[] = []
  for (const found of cases) {
    const name = /^begin \d+ (.*)/.exec(found.name)?.[1]
    const earlier = merged.at(-1)
    if (earlier?.outcome !== 'passed' || earlier.name !== name) merged.push(found)
    else merged[merged.length - 1] = found.outcome === 'passed' ? { ...found, name, flaky: true } : { ...found, name }
  }
  return merged
}

/** A failure has the console's words, and no name if it came before the file's first test. */
function asOnConsole(found: ReadCase): ReadCase {
  if (found.outcome !== 'failed') return found
  const [name, text] = [found.name || SETUP_FILE, found.trace ?? '']
  return isBatsFailure(name, text) ? { ...batsFailure(name, text), suite: found.suite } : found
}
