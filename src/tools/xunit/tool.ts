import type { Tool } from '../../read/tool.js'
import { xunit } from './report.js'

export const xunitTool: Tool = {
  name: 'xUnit.net',
  formats: [xunit],
}
