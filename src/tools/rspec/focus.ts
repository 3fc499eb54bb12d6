import type { Finding } from '../../model/observation.js'
import { anyOf } from '../../read/console/reader.js'

const ASKED = /^(?:Run options: | {2})include \{(?::focus ?=> ?|focus: )true\}$/
const IGNORED = /^All examples were filtered out/
export const ABOUT_FOCUS = anyOf(ASKED, IGNORED)

/** Older set-ups always ask for the tag, and then say that no example has it. */
export const focusIn = (lines: string[]): Finding[] =>
  lines.filter(line => ASKED.test(line)).length > lines.filter(line => IGNORED.test(line)).length
    ? [{ reason: 'focused', evidence: 'RSpec ran only the examples with focus' }]
    : []
