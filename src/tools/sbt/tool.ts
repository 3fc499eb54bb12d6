import type { Tool } from '../../read/tool.js'
import { sbt } from './console.js'

export const sbtTool: Tool = {
  name: 'sbt',
  consoles: [sbt],
  gaveUp: /^\[error\] (?:\(.*\) Compilation failed$|Not a valid (?:command|key): )/,
  calls: { program: /\bsbt\b/ },
  docs: {
    command: '`sbt test`',
    notes: 'Names the failures of ScalaTest, MUnit and JUnit.',
    checked: 'Not run: from published logs',
  },
}
