import { companion } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { child } from '../../read/xml/element.js'

export const testngTool: Tool = {
  name: 'TestNG',
  // Its own copy of the results, and its list of tests to run again.
  formats: [
    companion(
      'xml',
      root => root.name === 'testng-results' || (root.name === 'suite' && !!child(root, 'test', 'classes')),
    ),
  ],
}
