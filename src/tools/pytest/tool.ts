import type { Tool } from '../../read/tool.js'
import { pytestConftest } from './conftest.js'
import { pytest } from './console.js'
import { pytestLines } from './error-text.js'
import { pytestJunit } from './junit.js'

export const pytestTool: Tool = {
  name: 'pytest',
  consoles: [pytest, pytestConftest],
  junit: pytestJunit,
  errorText: pytestLines,
  docs: {
    command: '`pytest --junitxml=report.xml`, or `pytest -rfEs`',
    notes: 'Unseen: skip reasons without a report, `-rs` or `-vv`. The names of passing tests without `-v`.',
    checked: '9.1.1 and 6.2.5',
  },
}
