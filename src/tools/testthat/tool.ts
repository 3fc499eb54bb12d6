import type { Tool } from '../../read/tool.js'
import { testthat } from './console.js'

export const testthatTool: Tool = {
  name: 'testthat',
  consoles: [testthat],
  gaveUp: /^(?:! |Error[^:\n]{0,80}: )No test files found/,
  calls: { program: /\b(?:testthat|devtools)::test/ },
  docs: { command: "`Rscript -e 'testthat::test_local()'`", notes: 'A case is an expectation.', checked: '3.1.6' },
}
