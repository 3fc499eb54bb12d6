import type { Tool } from '../../read/tool.js'
import { ctrf } from './report.js'

export const ctrfTool: Tool = {
  name: 'CTRF',
  formats: [ctrf],
}
