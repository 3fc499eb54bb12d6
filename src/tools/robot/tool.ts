import type { Tool } from '../../read/tool.js'
import { robot } from './console.js'
import { robotOutput } from './output.js'

export const robotTool: Tool = {
  name: 'Robot Framework',
  consoles: [robot],
  formats: [robotOutput],
  gaveUp: /^\[ ERROR \] (?:Suite '.*' contains no (?:tests|tasks|tests or tasks)\.$|Parsing '.*' failed: )/,
  calls: { program: /(?<![\w./-])(?:robot|pabot)(?![\w./-])/ },
  docs: { command: '`robot tests`', notes: "A suite's failed teardown fails its tests.", checked: '7.5' },
}
