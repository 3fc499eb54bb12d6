import type { Tool } from '../../read/tool.js'
import { cypress } from './console.js'
import { javascriptTests } from '../languages/javascript.js'

export const cypressTool: Tool = {
  name: 'Cypress',
  consoles: [cypress],
  gaveUp: /^(?:Can't run because no spec files were found|Cypress could not verify that this server is running)/,
  calls: { program: /^cypress$|\bcypress run\b/ },
  testFiles: { kinds: [javascriptTests] },
  docs: {
    command: '`cypress run`',
    notes: 'Unseen: the tests that `.only` left out. Skip reasons and retries.',
    checked: 'not run; from its source',
  },
}
