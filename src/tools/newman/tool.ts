import type { Tool } from '../../read/tool.js'
import { newman } from './console.js'
import { newmanJunit } from './junit.js'

export const newmanTool: Tool = {
  name: 'newman',
  consoles: [newman],
  junit: newmanJunit,
  gaveUp: /^error: (?:collection could not be loaded|could not load environment|Unable to find a folder or request)/,
  calls: { program: /\bnewman\b/, stopsEarly: / --bail\b/ },
  docs: {
    command: '`newman run api.json`',
    notes:
      'A case is an assertion, or a request or script that broke. Its report shows a skip as a pass, so keep the `cli` reporter.',
    checked: '6.2',
  },
}
