import type { Tool } from '../../read/tool.js'
import { testUnit } from './console.js'

export const testUnitTool: Tool = {
  name: 'test-unit',
  consoles: [testUnit],
  calls: { program: /\b(?:test-unit|testrb)\b/, stopsEarly: / --stop-on-failure\b/ },
  docs: {
    command: '`ruby test/x_test.rb -v`',
    notes: 'Unseen: a test that exits with 0, without `-v`.',
    checked: '3.5',
  },
}
