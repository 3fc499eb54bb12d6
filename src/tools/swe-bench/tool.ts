import type { Tool } from '../../read/tool.js'
import { sweBenchJson } from './report.js'

export const sweBenchTool: Tool = {
  name: 'SWE-bench',
  formats: [sweBenchJson],
}
