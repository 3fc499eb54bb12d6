import { withoutQuotes } from '../../read/console/program-log.js'
import { refused } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { isRecord } from '../../text/json.js'
import { googletest } from './console.js'

const NEVER_STARTED = /^(?:1970-01-01|1969-12-31)T/

export const googletestTool: Tool = {
  name: 'GoogleTest',
  consoles: [googletest],
  formats: [
    refused(
      'json',
      report => isRecord(report) && Array.isArray(report.testsuites) && 'disabled' in report,
      "GoogleTest's JSON",
      '--gtest_output=xml:junit.xml',
    ),
  ],
  junit: {
    signed: {
      // `--gtest_list_tests` writes a report too, with no figure but the number of tests.
      wrote: (_, { attributes: { name, disabled, failures, time } }) =>
        name === 'AllTests' && (disabled !== undefined || (failures ?? time) === undefined),
      testcase(found, { attributes }) {
        if (found.outcome === 'failed')
          return { ...found, message: withoutQuotes(found.message), trace: withoutQuotes(found.trace ?? '') }
        const isListed = !('classname' in attributes || 'time' in attributes) && 'line' in attributes
        const neverRan = found.outcome === 'passed' && (isListed || NEVER_STARTED.test(attributes.timestamp ?? ''))
        return neverRan ? { ...found, outcome: 'skipped' } : found
      },
    },
  },
  calls: { program: /\s--gtest_/, stopsEarly: / --gtest_fail_fast\b/ },
  docs: { command: '`./tests`', notes: 'Unseen: `DISABLED_` tests without a report.', checked: '1.12.1 and 1.18.0' },
}
