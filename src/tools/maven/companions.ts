import { COMPANION } from '../../read/contents.js'
import { companion, type FormatOf } from '../../read/format.js'
import { text, child } from '../../read/xml/element.js'

/** A fork that timed out or died leaves no report of the class that it was in, so only Failsafe's summary tells. */
export const failsafeSummary: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root => root.name === 'failsafe-summary',
  read(root) {
    const death = root.attributes.timeout === 'true' ? 'A fork timed out' : text(child(root, 'failureMessage'))
    const evidence = death.split('\n', 1).join('')
    return death ? { format: 'Failsafe summary', cases: [], findings: [{ reason: 'incomplete', evidence }] } : COMPANION
  },
}

/** Surefire's plain copy of a report, and its dump files. */
export const surefireText = companion('text', content =>
  /^(?:-{20,}\r?\nTest set: |# Created (?:at|on) \d{4}-\d\d-\d\dT)/.test(content),
)
