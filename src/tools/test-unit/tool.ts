import type { Tool } from '../../read/tool.js'
import { testUnit } from './console.js'

export const testUnitTool: Tool = {
  name: 'test-unit',
  consoles: [testUnit],
  calls: { program: /\b(?:test-unit|testrb)\b/, stopsEarly: / --stop-on-failure\b/ },
  docs: { command: '`ruby test/x_test.rb`', notes: 'Omitted and pending tests are skipped.', checked: '3.5' },
}
