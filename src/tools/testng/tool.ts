import { companion } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { child } from '../../read/xml/element.js'
import { testng } from './console.js'
import { testngResults, withoutJunitCopies } from './report.js'

export const testngTool: Tool = {
  name: 'TestNG',
  consoles: [testng],
  // The companion is its list of tests to run again.
  formats: [testngResults, companion('xml', root => root.name === 'suite' && !!child(root, 'test', 'classes'))],
  joinReports: withoutJunitCopies,
  gaveUp: /^Cannot find class in classpath: /,
  calls: { program: /\borg\.testng\.TestNG\b/ },
  docs: {
    command: '`java org.testng.TestNG -verbose 2`',
    notes: 'Unseen: names and errors without `-verbose 2` or a report.',
    checked: '6.9.12',
  },
}
