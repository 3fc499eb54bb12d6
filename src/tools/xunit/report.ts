import { checkDeclared, joined, type CasesAndFindings } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { failedWhole, errorFromParts, type ReadCase, type CaseError } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { attribute, child, children, numberAttribute, text, type XmlElement } from '../../read/xml/element.js'
import { splitMethodName } from '../dotnet/method-name.js'

/** Version 1 has one `assembly` of classes, and later versions `assemblies` of collections. */
export const xunit: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root => root.name === 'assemblies' || (root.name === 'assembly' && 'total' in root.attributes),
  read(root) {
    const assemblies = (root.name === 'assembly' ? [root] : children(root, 'assembly')).map(readAssembly)
    return { format: 'xUnit.net', ...joined(assemblies) }
  },
}

function readAssembly(assembly: XmlElement): CasesAndFindings {
  const count = (name: string): number | undefined => numberAttribute(assembly, name)
  const tests = assembly.children.flatMap(group => children(group, 'test')).map(caseOf)
  // A fixture that fails to clean up, or a crash, belongs to no test.
  const errors = children(child(assembly, 'errors'), 'error').map(error =>
    failedWhole(attribute(error, 'type') ?? 'error', { suite: attribute(error, 'name') ?? '', ...errorOf(error) }),
  )
  // Every skip has an element, so the header adds none.
  return checkDeclared(tests.concat(errors), {
    total: (count('total') ?? 0) + errors.length,
    failed: (count('failed') ?? 0) + (count('errors') ?? 0),
  })
}

function caseOf(test: XmlElement): ReadCase {
  const facts = {
    ...splitMethodName(attribute(test, 'name') ?? '', attribute(test, 'type')),
    seconds: secondsIn(test.attributes.time),
  }
  const { result } = test.attributes
  if (result === 'Pass') return { outcome: 'passed', ...facts }
  if (result === 'Skip' || result === 'NotRun')
    return { outcome: 'skipped', ...facts, message: text(child(test, 'reason', 'message') ?? child(test, 'reason')) }
  const place = { file: attribute(test, 'source-file'), line: numberAttribute(test, 'source-line') }
  return { outcome: 'failed', ...facts, ...place, ...errorOf(test) }
}

function errorOf(element: XmlElement): CaseError {
  const failure = child(element, 'failure')
  const type = attribute(failure, 'exception-type')
  const { message, trace } = errorFromParts(text(child(failure, 'message')), text(child(failure, 'stack-trace')))
  return { message, trace: type && !trace.startsWith(type) ? `${type} : ${trace}` : trace }
}
