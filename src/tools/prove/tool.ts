import type { Tool } from '../../read/tool.js'
import { prove } from './console.js'

export const proveTool: Tool = {
  name: 'prove',
  consoles: [prove],
  gaveUp: /^Cannot detect source of '/,
  calls: { program: /\bprove\b/ },
  docs: { command: '`prove -v t`', notes: 'Without `-v`, skipped and todo tests count as passed.', checked: '3.44' },
}
