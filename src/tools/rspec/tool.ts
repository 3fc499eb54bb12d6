import type { Tool } from '../../read/tool.js'
import { rspec } from './console.js'
import { rspecLines } from './error-text.js'
import { rspecJson } from './json.js'

export const rspecTool: Tool = {
  name: 'RSpec',
  consoles: [rspec],
  formats: [rspecJson],
  errorText: rspecLines,
  docs: {
    command: '`rspec`',
    notes: 'Unseen: examples lost to `--fail-fast`, or to an `exit` when anything else was printed: set `min-tests`.',
    checked: '3.12',
  },
}
