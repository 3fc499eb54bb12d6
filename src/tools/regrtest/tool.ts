import type { Tool } from '../../read/tool.js'
import { regrtest } from './console.js'

export const regrtestTool: Tool = {
  name: 'regrtest',
  consoles: [regrtest],
  calls: { program: /-m test(?:\.regrtest)?(?: |$)/, stopsEarly: / (?:-G|--failfast)\b/ },
  docs: {
    command: '`python -m test -W`',
    notes: 'Unseen: why a single test was skipped. Where no `Total tests` is printed, a case is a file.',
    checked: 'Python 3.13 and 3.11',
  },
}
