import type { Tool } from '../../read/tool.js'
import { pythonDoctest } from './console.js'

export const pythonDoctestTool: Tool = {
  name: "Python's doctest",
  consoles: [pythonDoctest],
  calls: { program: /-m doctest\b/, stopsEarly: / (?:-f|--fail-fast)\b/ },
  docs: {
    command: '`python -m doctest -v x.py`',
    notes: 'A case is an example. Unseen: passes without `-v`. Skips in a run that passes.',
    checked: 'Python 3.13 and 3.12',
  },
}
