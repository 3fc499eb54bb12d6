import type { Finding } from '../../model/observation.js'
import { checkDeclared } from '../declared.js'
import type { FormatOf } from '../format.js'
import type { ReadCase, Reading } from '../reading.js'
import { attribute, numberAttribute, type XmlElement } from '../xml/element.js'
import { failedThenPassed } from './attempts.js'
import { dialectOf, type Dialect } from './dialects.js'
import { HABITS } from './habits.js'
import { failuresOf, readSuiteError, readTestcase, retriesOf } from './testcase.js'

const isSuite = ({ name }: XmlElement): boolean => name === 'testsuite' || name === 'testsuites'

/** What a walk over one document gathers. */
interface Walk {
  root: XmlElement
  cases: ReadCase[]
  findings: Finding[]
  pairs: NonNullable<Reading['failedThenPassed']>
  /** Elements and attempts that a header may count, though they are no case of their own. */
  merged: number
  /** Failures that a header may count, also those that a retry or a todo mark excuses. */
  failureElements: number
  hints: Set<string>
}

export const junit: FormatOf<'xml'> = {
  container: 'xml',
  recognises: isSuite,
  read(root) {
    const walk: Walk = { root, cases: [], findings: [], pairs: [], merged: 0, failureElements: 0, hints: new Set() }
    readSuite(root, '', walk)
    const total = declared(root, 'tests')
    const skipped = (declared(root, 'skipped') ?? declared(root, 'skips') ?? 0) + (declared(root, 'disabled') ?? 0)
    const { cases, findings } = checkDeclared(walk.cases, { total: total && total - walk.merged, skipped })
    return {
      format: 'JUnit XML',
      cases,
      findings: walk.findings.concat(findings),
      failedThenPassed: walk.pairs,
      hints: [...walk.hints],
    }
  },
}

/** The outermost count: nested suites repeat it, and Mocha's also count tests that a filter left out. */
function declared(suite: XmlElement, name: string): number | undefined {
  // Catch2 counts assertions as tests.
  if (name === 'tests' && suite.attributes.hostname === 'tbd') return undefined
  return (
    numberAttribute(suite, name) ??
    suite.children.filter(isSuite).reduce((sum, inner) => sum + (declared(inner, name) ?? 0), 0)
  )
}

function readSuite(suite: XmlElement, outerName: string, walk: Walk): void {
  const dialect = dialectOf(suite, walk.root)
  const name = dialect.suiteName ?? outerName
  const before = { failures: walk.failureElements, findings: walk.findings.length }

  const own: ReadCase[] = []
  for (const element of suite.children) {
    if (isSuite(element)) {
      readSuite(element, name, walk)
    } else if (element.name === 'testcase') {
      const found = readTestcase(element, suite, name, dialect)
      if (found) own.push(found)
      else if (dialect.tool === 'pytest')
        walk.findings.push({ reason: 'incomplete', evidence: 'pytest stopped in the middle of a test' })
      if (element.children.length) countAttempts(element, found, walk)
      else if (found?.outcome === 'failed') walk.failureElements++
    } else if (element.name === 'error' || element.name === 'failure') {
      own.push(readSuiteError(element, name))
      walk.failureElements++
    }
  }
  for (const found of tidied(own, suite, dialect, walk)) walk.cases.push(found)

  const failures = (numberAttribute(suite, 'failures') ?? 0) + (numberAttribute(suite, 'errors') ?? 0)
  if (failures > 0 && walk.failureElements === before.failures && walk.findings.length === before.findings) {
    const where = attribute(suite, 'name') || 'the report'
    walk.findings.push({
      reason: 'contradiction',
      evidence: `The header of ${where} counts ${failures} failed, and no case shows a failure`,
    })
  }
}

function countAttempts(testcase: XmlElement, found: ReadCase | undefined, walk: Walk): void {
  const retries = retriesOf(testcase)
  const failures = failuresOf(testcase).length
  walk.merged += retries + Math.max(0, failures - 1)
  walk.failureElements += retries + failures + Number(found?.outcome === 'failed')
}

function tidied(own: ReadCase[], suite: XmlElement, { tool, hint }: Dialect, walk: Walk): ReadCase[] {
  const surplus = own.length - (numberAttribute(suite, 'tests') ?? own.length)
  const cases = (tool && HABITS[tool]?.(own, surplus, suite)) ?? own
  walk.merged += Math.max(0, own.length - cases.length - Math.max(0, surplus))

  if (cases.some(({ outcome }) => outcome === 'failed')) {
    if (hint) walk.hints.add(hint)
    for (const pair of failedThenPassed(cases)) walk.pairs.push(pair)
  }
  return cases
}
