import { refusedXml } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'

export const boostTool: Tool = {
  name: 'Boost.Test',
  formats: [refusedXml(/^Test(?:Log|Result)$/, 'Boost.Test', '--logger=JUNIT,all,junit.xml')],
}
