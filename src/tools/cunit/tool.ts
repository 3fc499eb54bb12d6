import { refusedXml } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'

export const cunitTool: Tool = {
  name: 'CUnit',
  formats: [refusedXml(/^CUNIT_TEST_/, 'CUnit', 'CU_automated_enable_junit_xml(CU_TRUE)')],
}
