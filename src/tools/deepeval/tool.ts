import type { Tool } from '../../read/tool.js'
import { deepevalJson, deepevalLink } from './report.js'

export const deepevalTool: Tool = {
  name: 'DeepEval',
  formats: [deepevalJson, deepevalLink],
}
