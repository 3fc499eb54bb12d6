import type { Tool } from '../../read/tool.js'
import { dartJson } from './json.js'

export const dartTool: Tool = {
  name: 'dart test',
  formats: [dartJson],
}
