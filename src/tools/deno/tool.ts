import type { Tool } from '../../read/tool.js'
import { deno, denoLoadError } from './console.js'
import { denoJunit } from './junit.js'
import { javascriptTests } from '../languages/javascript.js'

export const denoTool: Tool = {
  name: 'deno test',
  consoles: [deno, denoLoadError],
  junit: denoJunit,
  gaveUp: /^error: No test modules found/,
  failsRun: /^error: Test failed because the "only" option was used/,
  calls: { program: /^deno$|\bdeno test\b/, stopsEarly: / --fail-fast\b/ },
  testFiles: { kinds: [javascriptTests], flag: '--junit-path' },
  docs: {
    command: '`deno test`',
    notes: 'Unseen: skip reasons. A test with steps counts as its steps.',
    checked: '2.9.6',
  },
}
