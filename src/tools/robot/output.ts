import type { FormatOf } from '../../read/format.js'
import type { ReadCase } from '../../read/reading.js'
import { attribute, child, children, numberAttribute, text, type XmlElement } from '../../read/xml/element.js'
import { afterFailedTeardown, caseOf, EXIT_CODES, stopIn } from './results.js'

export const robotOutput: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root => root.name === 'robot' && !!child(root, 'suite'),
  read(root) {
    const cases = children(root, 'suite').flatMap(suite => testsOf(suite, []))
    return { format: 'Robot XML', cases, findings: stopIn(cases), exitCodes: EXIT_CODES }
  },
}

function testsOf(suite: XmlElement, parents: string[]): ReadCase[] {
  const path = [...parents, attribute(suite, 'name') ?? '']
  const cases = suite.children.flatMap(element => {
    if (element.name === 'suite') return testsOf(element, path)
    if (element.name !== 'test') return []
    const status = child(element, 'status')
    const facts = {
      name: attribute(element, 'name') ?? '',
      suite: path.join('.'),
      file: attribute(suite, 'source'),
      line: numberAttribute(element, 'line'),
    }
    return caseOf(facts, attribute(status, 'status'), text(status))
  })
  const teardown = child(
    children(suite, 'kw').find(keyword => attribute(keyword, 'type')?.toUpperCase() === 'TEARDOWN'),
    'status',
  )
  return attribute(teardown, 'status') === 'FAIL'
    ? cases.map(found => afterFailedTeardown(found, text(teardown)))
    : cases
}
