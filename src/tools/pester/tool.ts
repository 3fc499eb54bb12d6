import { named, withoutAssertions } from '../../read/junit/habits.js'
import type { Tool } from '../../read/tool.js'

export const pesterTool: Tool = {
  name: 'Pester',
  // It writes 0 assertions for every test.
  junit: {
    signed: {
      wrote: (suite, root) => named('Pester')(suite, root) || !!suite.attributes.package?.endsWith('.ps1'),
      cases: withoutAssertions,
    },
  },
}
