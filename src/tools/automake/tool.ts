import type { Tool } from '../../read/tool.js'
import { automake } from './console.js'

export const automakeTool: Tool = {
  name: 'automake',
  consoles: [automake],
  docs: {
    command: '`make check VERBOSE=1`',
    notes: 'One case a script. Unseen: skip reasons, unless a test failed.',
    checked: '1.16.5',
  },
}
