import type { Tool } from '../../read/tool.js'
import { braintrustConsole } from './console.js'
import { braintrustJsonLines } from './json.js'

export const braintrustTool: Tool = {
  name: 'Braintrust',
  consoles: [braintrustConsole],
  formats: [braintrustJsonLines],
}
