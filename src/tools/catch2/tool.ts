import { refusedXml } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { attribute, child } from '../../read/xml/element.js'
import { catch2 } from './console.js'

export const catch2Tool: Tool = {
  name: 'Catch2',
  consoles: [catch2],
  formats: [refusedXml(/^Catch(?:2TestRun)?$/, 'Catch2', '-r junit -o junit.xml')],
  junit: {
    // Its header counts assertions.
    total: ({ attributes }) => (attributes.hostname === 'tbd' ? 0 : undefined),
    amend(found, testcase) {
      const message = attribute(child(testcase, 'skipped'), 'message')
      return message === 'TEST_CASE tagged with !mayfail'
        ? { outcome: 'skipped', name: found.name, suite: found.suite, message }
        : undefined
    },
  },
  docs: {
    command: '`./tests`',
    notes: 'An expected failure is skipped. Unseen in version 2: an exit before any failure.',
    checked: '2.13.10 and 3.16.0',
  },
}
