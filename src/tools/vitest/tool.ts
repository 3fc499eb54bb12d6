import type { Tool } from '../../read/tool.js'
import { vitestAnnotations } from './annotations.js'
import { vitest } from './console.js'
import { vitestJunit } from './junit.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const vitestTool: Tool = {
  name: 'Vitest',
  consoles: [vitest, vitestAnnotations],
  junit: vitestJunit,
  gaveUp: /^(?:No test files found, exiting with code 1|⎯+ Startup Error ⎯|CACError: | MISSING DEPENDENCY .*coverage)/,
  failsRun: /^error during close /,
  // Since version 5, where these reporters are given no path.
  usualReports: '.vitest/{json,junit}/output.*',
  calls: { program: /\bvitest\b/, filters: / (?:-t|--testNamePattern)\b/ },
  testFiles: { kinds: [javascriptTests], flag: '--reporter=default' },
  focus: { syntax: javascriptMarkers, reach: 'file', countsSkips: true },
  docs: {
    command: '`vitest run --reporter=verbose`',
    notes:
      'Unseen: skip reasons and retries without the verbose reporter. That a name filter in the config file caused a skip. A failed hook under `tap-flat`.',
    checked: '5.1.2, 4.1.12 and 1.6.1',
  },
}
