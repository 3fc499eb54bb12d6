import { incomplete, type Finding } from '../../model/observation.js'
import { checkDeclared, type Declared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { notBuilt, failedWhole, errorFromParts, type ReadCase, type CaseError } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import type { Tool } from '../../read/tool.js'
import { attribute, child, numberAttribute, text, type XmlElement } from '../../read/xml/element.js'
import { splitMethodName } from '../dotnet/method-name.js'
import { nunitConsole } from './console.js'

const PASSED = new Set(['Passed', 'Success', 'Warning'])
const SKIPPED = new Set(['Skipped', 'Ignored', 'Inconclusive'])

/** NUnit 2 writes `test-results`, and later versions `test-run`, or one assembly's suite alone. */
export const nunit: FormatOf<'xml'> = {
  container: 'xml',
  recognises: ({ name, attributes }) =>
    name === 'test-run' || name === 'test-results' || (name === 'test-suite' && 'testcasecount' in attributes),
  read(root) {
    const found: ReadCase[] = []
    const unlisted: Finding[] = []
    collect(root, '', found, unlisted)
    const { cases, findings } = checkDeclared(found, declaredBy(root))
    if (attribute(root, 'label') === 'Cancelled') findings.push(incomplete('The run was cancelled'))
    // The console runner exits with the number of failed tests, up to 100.
    const exitCodes = { failure: [Math.min(found.filter(({ outcome }) => outcome === 'failed').length, 100) || 1] }
    return { format: 'NUnit', cases, findings: findings.concat(unlisted), exitCodes }
  },
}

function declaredBy(root: XmlElement): Declared {
  const count = (name: string): number => numberAttribute(root, name) ?? 0
  const total = numberAttribute(root, 'total')
  if (root.name === 'test-results') {
    const top = child(root, 'test-suite')
    const hasFailed = !!total && /^(?:Failure|Error)$/.test(attribute(top, 'result') ?? '')
    return { total, failed: count('failures') + count('errors') || Number(hasFailed) }
  }
  const failed = count('failed') || Number(outcomeOf(root) === 'failed' && count('total') > 0)
  return { total, failed, skipped: count('skipped') + count('inconclusive') }
}

/** Returns whether anything in the element failed. */
function collect(element: XmlElement, outerSuite: string, cases: ReadCase[], findings: Finding[]): boolean {
  if (element.name === 'test-case') {
    const found = caseOf(element, outerSuite)
    cases.push(found)
    return found.outcome === 'failed'
  }
  const suite =
    attribute(element, 'classname') ?? attribute(element, 'fullname') ?? attribute(element, 'name') ?? outerSuite
  const listed = cases.length
  let failed = false
  for (const inner of element.children) {
    if (inner.name === 'test-case' || inner.name === 'test-suite' || inner.name === 'results') {
      failed = collect(inner, suite, cases, findings) || failed
    }
  }
  // A failed setup is copied to each test, but a failed teardown or load shows only on the suite.
  const { site, label, type } = element.attributes
  if (label === 'Invalid' && type === 'TestFixture' && cases.length === listed) {
    findings.push(incomplete(`No test of ${suite} could run: ${errorOf(element).message}`, suite))
    return true
  }
  const ownsFailure = element.name === 'test-suite' && site !== 'Parent' && (!failed || site === 'TearDown')
  const own = ownsFailure ? suiteFailure(element, suite) : undefined
  if (own) cases.push(own)
  return failed || own !== undefined
}

function suiteFailure(element: XmlElement, suite: string): ReadCase | undefined {
  const error = errorOf(element)
  if (outcomeOf(element) !== 'failed' || !error.message || /no (?:suitable )?test ?(?:fixture)?s/i.test(error.message))
    return
  const isUnbuilt = attribute(element, 'type') === 'Assembly' && attribute(element, 'runstate') === 'NotRunnable'
  return (isUnbuilt ? notBuilt : failedWhole)(attribute(element, 'name') ?? '', { suite, ...error })
}

function caseOf(element: XmlElement, outerSuite: string): ReadCase {
  const { name, suite } = splitMethodName(attribute(element, 'name') ?? '', attribute(element, 'classname'))
  const facts = {
    name,
    suite: suite || outerSuite,
    seconds: secondsIn(element.attributes.duration ?? element.attributes.time),
  }
  const outcome = outcomeOf(element)
  if (outcome === 'passed') return { outcome, ...facts }
  if (outcome === 'skipped') return { outcome, ...facts, message: errorOf(element).message }
  return { outcome, ...facts, ...errorOf(element) }
}

function outcomeOf(element: XmlElement): 'passed' | 'failed' | 'skipped' {
  const { result, executed, success } = element.attributes
  if (result) return PASSED.has(result) ? 'passed' : SKIPPED.has(result) ? 'skipped' : 'failed'
  // Before NUnit 2.5, and in tools that copy it loosely.
  if (executed?.toLowerCase() === 'false') return 'skipped'
  return success?.toLowerCase() === 'false' || child(element, 'failure') ? 'failed' : 'passed'
}

function errorOf(element: XmlElement): CaseError {
  const detail = child(element, 'failure') ?? child(element, 'reason')
  return errorFromParts(text(child(detail, 'message')), text(child(detail, 'stack-trace')))
}

export const nunitTool: Tool = {
  name: 'NUnit',
  consoles: [nunitConsole],
  formats: [nunit],
  calls: { program: /\bnunit3?-console\b/ },
  docs: { command: '`nunit3-console`', notes: 'Inconclusive is skipped.', checked: '2.6.4; 3 from published logs' },
}
