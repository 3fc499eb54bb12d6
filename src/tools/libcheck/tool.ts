import { incomplete } from '../../model/observation.js'
import { endedRun, type ConsoleReader } from '../../read/console/reader.js'
import { placeIn, type ReadCase } from '../../read/reading.js'
import type { Tool } from '../../read/tool.js'
import { child, children, text, type XmlElement } from '../../read/xml/element.js'
import { matchingLines } from '../../text/output.js'

const START = /^Running suite\(s\): /
const TOTALS = /^\d+%: Checks: \d+, /

/** Its totals are read as a script's. Under `CK_FORK=no`, a test that exits leaves none. */
const unfinished: ConsoleReader = {
  signature: START,
  read: output =>
    [...matchingLines(output, START)].length > [...matchingLines(output, TOTALS)].length
      ? [endedRun('Check', [], { findings: [incomplete('Check started and printed no summary')] })]
      : [],
}

function caseOf(test: XmlElement, suite: string): ReadCase {
  const facts = { name: text(child(test, 'id')), suite, ...placeIn(text(child(test, 'fn')), /^(.+):(\d+)$/) }
  if (test.attributes.result === 'success') return { outcome: 'passed', ...facts }
  const message = text(child(test, 'message'))
  return { outcome: 'failed', ...facts, message, certain: message.startsWith('Assertion ') }
}

export const libcheckTool: Tool = {
  name: 'Check',
  consoles: [unfinished],
  formats: [
    {
      container: 'xml',
      recognises: root => root.name === 'testsuites' && !!(child(root, 'suite', 'title') ?? child(root, 'datetime')),
      read: root => ({
        format: 'Check XML',
        cases: children(root, 'suite').flatMap(suite =>
          children(suite, 'test').map(test => caseOf(test, text(child(suite, 'title')))),
        ),
      }),
    },
  ],
}
