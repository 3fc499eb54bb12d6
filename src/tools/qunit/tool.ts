import type { Tool } from '../../read/tool.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const qunitTool: Tool = {
  name: 'QUnit',
  gaveUp: /^No files were found matching: /,
  calls: { program: /\bqunit\b/ },
  testFiles: { kinds: [javascriptTests] },
  focus: { syntax: javascriptMarkers, reach: 'run' },
  docs: { command: '`qunit`', notes: 'Read as TAP.', checked: '3.0' },
}
