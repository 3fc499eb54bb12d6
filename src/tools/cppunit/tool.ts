import { placeAt, type ReadCase } from '../../read/reading.js'
import type { Tool } from '../../read/tool.js'
import { child, text, type XmlElement } from '../../read/xml/element.js'

/** AUnit writes the same lists, and calls a failed test `Test` too. */
function caseOf(test: XmlElement, list: string): ReadCase {
  const [, suite = '', name = ''] = /^(?:(.*)::)?(.*)/.exec(text(child(test, 'Name'))) ?? []
  if (list === 'SuccessfulTests') return { outcome: 'passed', name, suite }
  const [file, line] = ['File', 'Line'].map(part => text(child(test, 'Location', part)))
  const trace = text(child(test, 'Message'))
  const certain = text(child(test, 'FailureType')) === 'Assertion'
  return { outcome: 'failed', name, suite, message: trace.replace(/\n- /g, ': '), certain, ...placeAt(file, line) }
}

export const cppunitTool: Tool = {
  name: 'CppUnit',
  formats: [
    {
      container: 'xml',
      recognises: root => root.name === 'TestRun' && !!(child(root, 'FailedTests') ?? child(root, 'SuccessfulTests')),
      read: root => ({
        format: 'CppUnit XML',
        cases: ['FailedTests', 'SuccessfulTests'].flatMap(
          list => child(root, list)?.children.map(test => caseOf(test, list)) ?? [],
        ),
      }),
    },
  ],
}
