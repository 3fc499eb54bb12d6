import { endedRun } from '../../read/console/reader.js'
import type { Tool } from '../../read/tool.js'

export const makeTool: Tool = {
  name: 'make',
  // It exits 2 whatever the failed recipe's own code was. It holds no cases, so it vouches for nothing.
  consoles: [
    {
      signature: /^g?make(?:\[\d+\])?: \*\*\* \[.*\] Error \d+$/,
      read: () => [endedRun('make', [], { homeMade: true, exitCodes: { failure: [2] } })],
    },
  ],
  docs: { command: '`make test`', notes: 'Unseen: targets that did not run after it.', checked: '4.3' },
}
