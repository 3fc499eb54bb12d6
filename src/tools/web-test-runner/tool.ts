import type { Tool } from '../../read/tool.js'
import { webTestRunner } from './console.js'

export const webTestRunnerTool: Tool = {
  name: 'Web Test Runner',
  consoles: [webTestRunner],
  gaveUp: /^Error: Could not find any test files with pattern/,
  calls: { program: /\b(?:web-test-runner|wtr)\b/ },
  docs: {
    command: '`web-test-runner`',
    notes: 'Each browser counts. Unseen: the tests that `.only` left out. Skip reasons.',
    checked: '1.0 and 0.20',
  },
}
