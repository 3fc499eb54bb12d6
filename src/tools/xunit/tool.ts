import type { Tool } from '../../read/tool.js'
import { xunitConsole } from './console.js'
import { xunit } from './report.js'

export const xunitTool: Tool = {
  name: 'xUnit.net',
  consoles: [xunitConsole],
  formats: [xunit],
  docs: { command: '`dotnet run`', notes: '"Not Run" is skipped.', checked: 'Not run: v3 from its docs' },
}
