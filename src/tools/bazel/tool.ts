import type { Tool } from '../../read/tool.js'
import { bazel } from './console.js'

export const bazelTool: Tool = {
  name: 'Bazel',
  consoles: [bazel],
  junit: { lostCause: /^exited with error code \d+$/ },
  calls: { program: /\bbazel(?:isk)?\b/ },
  docs: {
    command: '`bazel test --test_output=errors //...`',
    notes: 'Unseen: the cases inside a target, unless `reports` names its `test.xml`. One case a target.',
    checked: '6.6.0',
  },
}
