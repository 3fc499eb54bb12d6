import type { Tool } from '../../read/tool.js'
import { julia } from './console.js'

export const juliaTool: Tool = {
  name: 'Julia',
  consoles: [julia],
  docs: {
    command: '`julia test/runtests.jl`',
    notes: 'A case is a `@test`. Broken is skipped. Unseen: an exit after a finished test set.',
    checked: '1.12',
  },
}
