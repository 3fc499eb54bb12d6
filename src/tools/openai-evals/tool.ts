import type { Tool } from '../../read/tool.js'
import { openaiEvalsLog } from './log.js'

export const openaiEvalsTool: Tool = {
  name: 'OpenAI Evals',
  formats: [openaiEvalsLog],
}
