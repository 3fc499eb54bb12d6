import { refused } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'

export const cunitTool: Tool = {
  name: 'CUnit',
  formats: [
    refused(
      'xml',
      ({ name }) => name.startsWith('CUNIT_TEST_'),
      "CUnit's own XML",
      'CU_automated_enable_junit_xml(CU_TRUE)',
    ),
  ],
}
