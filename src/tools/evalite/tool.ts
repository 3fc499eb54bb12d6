import type { Tool } from '../../read/tool.js'
import { evaliteConsole } from './console.js'
import { evaliteJson } from './report.js'

export const evaliteTool: Tool = {
  name: 'evalite',
  consoles: [evaliteConsole],
  formats: [evaliteJson],
}
