import type { Tool } from '../../read/tool.js'
import { k6 } from './console.js'

export const k6Tool: Tool = {
  name: 'k6',
  consoles: [k6],
  gaveUp: /^time="[^"]*" level=error msg="(?:The moduleSpecifier |could not initialize |\S+ opening file via )/,
  calls: { program: /^k6$|\bk6 run\b/ },
  docs: {
    command: '`k6 run load.js`',
    notes:
      'A case is a named check, or a threshold that was crossed. A check that fails at times, within a threshold on `checks`, is flaky. Without checks, the thresholds are the cases.',
    checked: '1.2.3',
  },
}
