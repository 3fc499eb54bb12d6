import type { Tool } from '../../read/tool.js'
import { vitest } from './console.js'
import { vitestJunit } from './junit.js'

export const vitestTool: Tool = {
  name: 'Vitest',
  consoles: [vitest],
  junit: vitestJunit,
  docs: {
    command: '`vitest run --reporter=verbose`',
    notes:
      'Unseen: skip reasons and retries without the verbose reporter. That `-t` caused a skip, so a narrow filter can miss `min-measured-fraction`.',
    checked: '4.1.12 and 1.6.1',
  },
}
