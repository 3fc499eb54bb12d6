import { refused } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { child } from '../../read/xml/element.js'

export const qtestTool: Tool = {
  name: 'Qt Test',
  formats: [
    refused(
      'xml',
      root => root.name === 'TestFunction' || !!child(root, 'TestFunction'),
      "Qt Test's own XML",
      '-o junit.xml,junitxml',
    ),
  ],
}
