import { placeIn, type ReadCase } from '../../read/reading.js'
import type { Tool } from '../../read/tool.js'
import { child, children, text, type XmlElement } from '../../read/xml/element.js'

function caseOf(test: XmlElement, suite: string): ReadCase {
  const facts = { name: text(child(test, 'id')), suite, ...placeIn(text(child(test, 'fn')), /^(.+):(\d+)$/) }
  if (test.attributes.result === 'success') return { outcome: 'passed', ...facts }
  const message = text(child(test, 'message'))
  return { outcome: 'failed', ...facts, message, certain: message.startsWith('Assertion ') }
}

export const libcheckTool: Tool = {
  name: 'Check',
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
