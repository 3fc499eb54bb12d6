import { ProgramLog } from '../../read/console/program-log.js'
import { refused } from '../../read/format.js'
import type { Tool } from '../../read/tool.js'
import { child, text, type XmlElement } from '../../read/xml/element.js'
import { isRecord } from '../../text/json.js'
import { meson } from './console.js'

const errorIn = (testcase: XmlElement): ProgramLog['error'] =>
  ProgramLog.of(`${text(child(testcase, 'system-out'))}\n${text(child(testcase, 'system-err'))}`).error

export const mesonTool: Tool = {
  name: 'meson',
  consoles: [meson],
  formats: [
    refused(
      'json-lines',
      ([row]) => isRecord(row) && 'returncode' in row && 'starttime' in row && 'result' in row,
      "meson's JSON log",
      'reports: build/meson-logs/testlog.junit.xml',
    ),
  ],
  junit: {
    signed: {
      wrote: (suite, root) =>
        Object.keys(root.attributes).join() === 'tests,errors,failures' &&
        Object.keys(suite.attributes).join() === 'name,tests,errors,failures,skipped,time',
      // Its elements are empty, and the test's output stands beside them.
      testcase(found, element) {
        if (found.outcome === 'skipped') return { ...found, message: found.message ?? errorIn(element).message }
        return found.outcome === 'failed' && found.causeUnknown
          ? { ...found, ...errorIn(element), causeUnknown: false }
          : found
      },
    },
  },
  gaveUp: /^No (?:suitable )?tests defined\.$|^Could not rebuild \S/,
  calls: { program: /^meson$|\bmeson test\b/, stopsEarly: / --maxfail\b/ },
  docs: {
    command: '`meson test -C build --print-errorlogs`',
    notes: 'One case a program. Unseen: skip reasons without `-v` or the report.',
    checked: '1.0.1 and 1.12.0',
  },
}
