import type { Tool } from '../../read/tool.js'
import { inspectArchive } from './archive.js'
import { inspectJson, inspectIndex } from './log.js'

export const inspectTool: Tool = {
  name: 'Inspect AI',
  formats: [inspectJson, inspectArchive, inspectIndex],
}
