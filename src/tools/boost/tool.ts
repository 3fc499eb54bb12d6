import { refused } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'

export const boostTool: Tool = {
  name: 'Boost.Test',
  formats: [
    refused(
      'xml',
      ({ name }) => name === 'TestLog' || name === 'TestResult',
      "Boost.Test's own XML",
      '--logger=JUNIT,all,junit.xml',
    ),
  ],
}
