import { refusedXml } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'

export const boostTool: Tool = {
  name: 'Boost.Test',
  failsRun: /^\*{3} \d+ failures? (?:is|are) detected in the test module /,
  formats: [refusedXml(/^Test(?:Log|Result)$/, 'Boost.Test', '--logger=JUNIT,all,junit.xml')],
}
