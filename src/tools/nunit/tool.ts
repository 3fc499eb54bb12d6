import type { Tool } from '../../read/tool.js'
import { nunit } from './report.js'

export const nunitTool: Tool = {
  name: 'NUnit',
  formats: [nunit],
}
