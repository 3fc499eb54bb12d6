import type { Tool } from '../../read/tool.js'
import { cucumber } from './console.js'
import { cucumberJson } from './json.js'

export const cucumberTool: Tool = {
  name: 'Cucumber',
  consoles: [cucumber],
  formats: [cucumberJson],
  gaveUp: /^Parse error in ".*\.feature|^No such file or directory(?: @ \w+)? - \S+ You can use `cucumber --init`/,
  // Cucumber.js 11 dies of this, where later versions report it.
  failsRun: /^(?: {2}\[cause\]: )?Error: an AfterAll hook errored/,
  calls: { program: /\bcucumber(?:-js)?\b/, stopsEarly: / --fail-fast\b/ },
  docs: {
    command: '`cucumber-js`, `cucumber`',
    notes:
      'A case is a scenario. One with an undefined step is `not-built`. Unseen: a run of dots that exits 0 mid-way beside another that finishes.',
    checked: 'Cucumber.js 13.3 and 10, and 2.4 for Ruby',
  },
}
