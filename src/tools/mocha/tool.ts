import type { Tool } from '../../read/tool.js'
import { asksFor } from './asks-for.js'
import { mocha, mochaLoadError } from './console.js'
import { mochaJson, mochaJsonStream } from './json.js'
import { mochaJunit } from './junit.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'
import { mochaHook } from './hook.js'

export const mochaTool: Tool = {
  name: 'Mocha',
  consoles: [mocha, mochaJsonStream, mochaLoadError],
  formats: [mochaJson],
  junit: mochaJunit,
  gaveUp:
    /^(?:Error: (?:No test files found|Unable to read\/parse \S+: )|✖ ERROR: \w*Error\b|Warning: Cannot find any files matching pattern |\[mocha\] global setup failed)/,
  failsRun: /^\[mocha\] global teardown failed/,
  calls: { program: /\bmocha\b/, stopsEarly: / (?:-b|--bail)\b(?!=false)/ },
  testFiles: { kinds: [javascriptTests], hasTitledSuites: true, flag: '--reporter json' },
  focus: { syntax: javascriptMarkers, reach: 'run', asksFor },
  hook: mochaHook,
  docs: {
    command: '`mocha`',
    notes: 'Unseen: the tests that `bail` in a config file left out: set `min-tests`. Skip reasons and retries.',
    checked: '12.0.3 and 8.4.0',
  },
}
