import { named, withoutAssertions } from '../../read/junit/habits.js'
import type { Tool } from '../../read/tool.js'
import { bun } from './console.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const bunTool: Tool = {
  name: 'bun test',
  consoles: [bun],
  // Only calls of `expect` count as assertions, so 0 says nothing.
  junit: { signed: { wrote: named('bun test'), cases: withoutAssertions } },
  gaveUp: /^(?:The following filters did not match|error: 0 test files matching|error: regex ".*" matched 0 tests)/,
  calls: { program: /^bun$|\bbun test\b/ },
  testFiles: { kinds: [javascriptTests], flag: '--reporter=junit' },
  focus: { syntax: javascriptMarkers, reach: 'file' },
  docs: { command: '`bun test`', notes: 'Unseen: skip reasons. The tests behind a failed hook.', checked: '1.5.0' },
}
