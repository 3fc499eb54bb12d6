import type { JunitHabits } from '../../read/junit/habits.js'
import { text, child } from '../../read/xml/element.js'
import { WRONG_PANIC } from '../languages/rust-panic.js'

export const nextestJunit: JunitHabits = {
  // The panic is given as the failure, and only the log says that the test was to panic otherwise.
  amend(found, testcase) {
    if (found.outcome !== 'failed' || !found.message.startsWith("thread '")) return undefined
    const message = WRONG_PANIC.exec(text(child(testcase, 'system-out')))?.[1]
    return message ? { ...found, message, certain: true } : undefined
  },
}
