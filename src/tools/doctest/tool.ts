import { refusedXml } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { doctest } from './console.js'

/** Its programs have any name, so only these flags give a call away. */
const FILTER = / --?(?:dt-)?(?:t[cs]e?|sfe?|(?:test-case|test-suite|source-file)(?:-exclude)?)=/

export const doctestTool: Tool = {
  name: 'doctest',
  consoles: [doctest],
  formats: [refusedXml(/^doctest$/, 'doctest', '-r=junit -o=junit.xml')],
  // Its header counts assertions.
  junit: { total: ({ attributes }) => ('doctest_version' in attributes ? 0 : undefined) },
  calls: { program: FILTER, filters: FILTER },
  docs: { command: '`./tests`', notes: 'For C++. Unseen: skip reasons.', checked: '2.4.9 and 2.5.2' },
}
