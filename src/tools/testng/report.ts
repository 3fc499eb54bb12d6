import type { Report } from '../../read/contents.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import type { ReadCase } from '../../read/reading.js'
import {
  attribute,
  child,
  children,
  descendants,
  numberAttribute,
  text,
  type XmlElement,
} from '../../read/xml/element.js'

const FORMAT = 'TestNG XML'

export const testngResults: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root => root.name === 'testng-results',
  read(root) {
    const cases = descendants(root, 'class').flatMap(casesOfClass)
    return { format: FORMAT, ...checkDeclared(cases, { failed: numberAttribute(root, 'failed') }) }
  },
}

function casesOfClass(testClass: XmlElement): ReadCase[] {
  const suite = attribute(testClass, 'name') ?? ''
  const methods = children(testClass, 'test-method')
  const isRetried = ({ attributes }: XmlElement): boolean => attributes.retried === 'true'
  const retried = new Set(methods.filter(isRetried).map(({ attributes }) => attributes.name))
  return methods.flatMap((method): ReadCase | [] => {
    const { name = '', status, 'is-config': isConfig } = method.attributes
    if (isRetried(method) || (isConfig === 'true' && status !== 'FAIL')) return []
    if (status === 'PASS' || status === 'SUCCESS_PERCENTAGE_FAILURE')
      return { outcome: 'passed', name, suite, ...(retried.has(name) && { flaky: true }) }
    const exception = child(method, 'exception')
    const words = text(child(exception, 'message'))
    if (status === 'SKIP') return { outcome: 'skipped', name, suite, message: words }
    const message = [attribute(exception, 'class'), words].filter(Boolean).join(': ')
    const trace = text(child(exception, 'full-stacktrace'))
    return { outcome: 'failed', name, suite, message, trace, ...(isConfig === 'true' && { whole: true }) }
  })
}

/** Writers add a data provider's values to the name, and a hook's annotation before it. */
const keyOf = ({ outcome, suite, name }: ReadCase): string =>
  `${outcome} ${suite} ${name.replace(/^@\w+ |[[(].*/g, '')}`

/** TestNG writes each result twice more as JUnit XML, and Surefire once again. */
export function withoutJunitCopies(reports: Report[]): Report[] {
  const own = reports.filter(({ reading }) => reading.format === FORMAT)
  const known = new Set(own.flatMap(({ reading }) => reading.cases.map(keyOf)))
  const isKnown = (found: ReadCase): boolean => known.has(keyOf(found))
  // The copies also list disabled tests, skipped hooks and retried attempts, as skips. Old ones take a skip for an error.
  const isSkip = (found: ReadCase): boolean =>
    found.outcome === 'skipped' || (found.outcome === 'failed' && !!found.trace?.startsWith('org.testng.SkipException'))
  const isCopy = ({ reading: { format, cases } }: Report): boolean =>
    format !== FORMAT &&
    cases.some(found => isKnown(found) || isKnown({ ...found, outcome: 'skipped' })) &&
    cases.every(found => isSkip(found) || isKnown(found))
  return known.size ? reports.filter(report => !isCopy(report)) : reports
}
