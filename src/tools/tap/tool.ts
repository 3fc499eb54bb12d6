import type { Tool } from '../../read/tool.js'
import { tapConsole } from './console.js'
import { tapReport } from './report.js'

export const tapTool: Tool = {
  name: 'TAP',
  consoles: [tapConsole],
  formats: [tapReport],
  docs: {
    command: 'Any command that prints it, or a file in `reports`',
    notes: 'Without a plan the run is `incomplete`. A TODO is skipped while it fails, or if it gives no reason.',
    checked: 'Test::More of perl 5.36 and tape 5',
  },
}
