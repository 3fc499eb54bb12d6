import { refused } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { child } from '../../read/xml/element.js'
import { ctest } from './console.js'
import { ctestJunit } from './junit.js'

export const ctestTool: Tool = {
  name: 'ctest',
  consoles: [ctest],
  formats: [
    refused(
      'xml',
      root => root.name === 'Site' && !!child(root, 'Testing'),
      "ctest's Test.xml",
      '--output-junit junit.xml',
    ),
  ],
  junit: ctestJunit,
  gaveUp:
    /^(?:No tests were found!!!|No test configuration file found!|Failed to change working directory to "|CMake Error: (?:No such test preset|Could not read presets))/,
  calls: { program: /\bctest\b/, rerunsFailures: / --rerun-failed\b/ },
  docs: {
    command: '`ctest --output-on-failure --output-junit junit.xml`',
    notes: 'Unseen: the cases inside one test program. Skip reasons without a report or `-V`.',
    checked: '3.25.1, with Catch2 2.13, doctest 2.4 and Boost 1.74',
  },
}
