import type { Tool } from '../../read/tool.js'
import { batsLines } from './error-text.js'
import { batsJunit } from './junit.js'
import { batsPretty } from './pretty.js'

export const batsTool: Tool = {
  name: 'Bats',
  consoles: [batsPretty],
  junit: batsJunit,
  errorText: batsLines,
  gaveUp: /^(?:Error|bats): Test file ".*" does not exist|^Usage: bats \[/,
  calls: { program: /\bbats\b/ },
  docs: {
    command: '`bats test`',
    notes: 'Unseen: what a command under `run` printed, without `--print-output-on-failure`.',
    checked: '1.8.2 and 1.13.0',
  },
}
