import type { Tool } from '../../read/tool.js'
import { jest } from './console.js'
import { jestJson } from './json.js'
import { jestJunit } from './junit.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const jestTool: Tool = {
  name: 'Jest',
  consoles: [jest],
  formats: [jestJson],
  junit: jestJunit,
  gaveUp:
    /^(?:● (?:Validation Error|Multiple config(?:uration)?s found|Unrecognized CLI Parameter|Invalid \w+ pattern)| {4}at (?:async )?readConfigFileAndSetRootDir |Error: (?:Jest: |Could not find a config file))/,
  calls: { program: /\bjest\b/, rerunsFailures: / (?:-f|--onlyFailures)\b/ },
  testFiles: { kinds: [javascriptTests], flag: '--reporters=default' },
  focus: { syntax: javascriptMarkers, reach: 'file', countsSkips: true },
  docs: {
    command: '`jest`, with `jest-junit` for names',
    notes:
      'Unseen: why a test was skipped. Which file a passing test is in, without `--verbose` or a report. A retry, without `logErrorsBeforeRetry`.',
    checked: '30.5.2 and 27.5.1',
  },
}
