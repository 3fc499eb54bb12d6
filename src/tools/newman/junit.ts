import type { JunitHabits } from '../../read/junit/habits.js'
import { countIn } from '../../read/junit/header.js'
import { errorFromParts } from '../../read/reading.js'
import { attribute, child, children, text, type XmlElement } from '../../read/xml/element.js'

/** A suite is a request, and has that item's id. */
const isRequest = ({ name, attributes: { id = '', errors, hostname } }: XmlElement): boolean =>
  name === 'testsuite' && /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/.test(id) && !!errors && !hostname

export const newmanJunit: JunitHabits = {
  // The root counts requests, and each suite its assertions.
  total(root) {
    const suites = children(root, 'testsuite')
    return suites.length > 0 && suites.every(isRequest)
      ? suites.reduce((sum, suite) => sum + (countIn(suite, 'tests') ?? 0), 0)
      : undefined
  },
  signed: {
    wrote: isRequest,
    listsEachOnce: true,
    // A request or script that broke has no case, only text.
    cases(cases, _, suite) {
      const [stack, source] = /^(\w+)Error: .*(?:\n +at .*)*/m.exec(text(child(suite, 'system-err'))) ?? []
      if (!stack || !countIn(suite, 'errors')) return cases
      const name = attribute(suite, 'name') ?? ''
      const error = errorFromParts('', stack.replace(/^\w+: /, ''))
      return [
        { outcome: 'failed', name, suite: name, whole: true, ...error },
        ...cases.map(found => (source === 'Request' && found.outcome === 'failed' ? { ...found, ...error } : found)),
      ]
    },
  },
}
