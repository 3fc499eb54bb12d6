import type { Tool } from '../../read/tool.js'
import { nodeJunit } from './junit.js'
import { nodeSpec } from './spec.js'
import { nodeTap } from './tap.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const nodeTestTool: Tool = {
  name: 'node:test',
  consoles: [nodeSpec, nodeTap],
  junit: nodeJunit,
  gaveUp: /^Could not find '.+'$|^\S*node(?:\.exe)?: bad option: --\S*test/,
  calls: { program: /\b(?:node|tsx)\b.* --test(?: |$)/ },
  testFiles: { kinds: [javascriptTests], hasTitledSuites: true, flag: '--test-reporter=junit' },
  focus: { syntax: javascriptMarkers, reach: 'file' },
  docs: {
    command: '`node --test --test-reporter=spec`',
    notes:
      "Unseen: the tests after a `process.exit(0)`, unless another test of its `describe` had ended: set `min-tests`. An error's `cause` under TAP, and the signal that killed a file under spec. The dot reporter prints no totals. A test with subtests counts as its subtests.",
    checked: 'Node.js 24.16.0 and 20.20.2',
  },
}
