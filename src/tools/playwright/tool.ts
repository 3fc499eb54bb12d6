import type { Tool } from '../../read/tool.js'
import { playwright } from './console.js'
import { playwrightJson } from './json.js'
import { playwrightJunit } from './junit.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const playwrightTool: Tool = {
  name: 'Playwright',
  consoles: [playwright],
  formats: [playwrightJson],
  junit: playwrightJunit,
  gaveUp:
    /^Error: (?:No tests found\.?$|Project\(s\) .* not found|Timed out waiting \d+ms from config\.webServer|Process from config\.webServer )/,
  calls: { program: /\bplaywright\b/, rerunsFailures: / --last-failed\b/, forbidsFlaky: / --fail-on-flaky-tests\b/ },
  testFiles: { kinds: [javascriptTests], flag: '--reporter=list' },
  focus: {
    syntax: javascriptMarkers,
    reach: 'run',
    asksFor: (call, _, text) =>
      text.includes('playwright') &&
      /\bplaywright test(?: +--(?:reporter|workers|retries|trace)[ =]\S+)*\s*$/.test(call),
  },
  docs: {
    command: '`playwright test --reporter=list,junit`',
    notes: 'Unseen: skip reasons without a report.',
    checked: '1.66.1',
  },
}
