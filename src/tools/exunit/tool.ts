import { loadErrorReader } from '../../read/console/load-error.js'
import type { Tool } from '../../read/tool.js'
import { exunit } from './console.js'

export const exunitTool: Tool = {
  name: 'ExUnit',
  consoles: [
    exunit,
    loadErrorReader({
      format: 'ExUnit',
      opens: /^== Compilation error in file (?<file>\S+) ==$/,
      continues: /^(?:\*\* | )/,
      message: /^\*\* (.*)/m,
      exitCode: 1,
    }),
  ],
  gaveUp: /^(?:There are no tests to run$|(?:\*\* \(Mix\) )?Paths given to "mix test" did not match)/,
  calls: { program: /^mix$|\bmix test\b/, rerunsFailures: / --failed\b/ },
  docs: {
    command: '`mix test`',
    notes: 'Excluded tests are deselected. Unseen: skip reasons.',
    checked: '1.14.0; later summaries from published logs',
  },
}
