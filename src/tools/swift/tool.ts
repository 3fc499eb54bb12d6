import { refused } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { isRecord } from '../../text/json.js'
import { swiftTesting } from './swift-testing.js'
import { xctest } from './xctest.js'

const isXcresult = (report: unknown): boolean =>
  isRecord(report) &&
  ('testNodes' in report || 'devicesAndConfigurations' in report || (isRecord(report._type) && '_name' in report._type))

export const swiftTool: Tool = {
  name: 'swift test, xcodebuild',
  consoles: [xctest, swiftTesting],
  formats: [refused('json', isXcresult, "xcresulttool's JSON", 'xcodebuild test | xcbeautify --report junit')],
  gaveUp:
    /^\s?(?:Testing cancelled because the build failed|\*\* TEST BUILD FAILED \*\*|xcodebuild: error: |error: no tests found; )/,
  calls: { program: /^(?:swift|xcodebuild)$|\bswift test\b|\bxcodebuild .*\btest\b/ },
  docs: {
    command: '`swift test`',
    notes: 'XCTest and Swift Testing. `--parallel` needs `--xunit-output`.',
    checked: 'Not run: from published logs',
  },
}
