import type { Finding } from '../../model/observation.js'
import { checkDeclared } from '../declared.js'
import type { FormatOf } from '../format.js'
import type { ReadCase, Reading } from '../reading.js'
import { endedInside } from '../../tools/node-test/results.js'
import { attribute, type XmlElement } from '../xml/element.js'
import { failedThenPassed } from './attempts.js'
import { dialectOf, type Dialect } from './dialects.js'
import { HABITS } from './habits.js'
import { countIn, declaredBy, failuresIn, filteredByMocha, isSuite } from './header.js'
import { failuresOf, marked } from './marks.js'
import { readSuiteError, readSuiteSkip, readTestcase } from './testcase.js'

/** Eclipse and merging scripts put elements of their own around suites, and some writers put cases inside a case. */
const holdsTests = ({ name, children }: XmlElement): boolean =>
  name !== 'system-out' && name !== 'system-err' && children.some(inner => isSuite(inner) || inner.name === 'testcase')

/** node:test names a suite's element when the suite ends. */
const isUnended = ({ name }: XmlElement): boolean => name === 'undefined'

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
  recognises: root => isSuite(root) || root.children.some(isSuite),
  read(root) {
    const walk: Walk = { root, cases: [], findings: [], pairs: [], merged: 0, failureElements: 0, hints: new Set() }
    readSuite(root, '', walk)
    const { total, skipped } = declaredBy(root)
    const deselected = filteredByMocha(root, walk.cases, total - skipped)
    const { cases, findings } = checkDeclared(walk.cases, { total: total && total - walk.merged - deselected, skipped })
    return {
      format: 'JUnit XML',
      cases,
      deselected,
      findings: walk.findings.concat(findings),
      failedThenPassed: walk.pairs,
      hints: [...walk.hints],
    }
  },
}

function readSuite(suite: XmlElement, outerName: string, walk: Walk): void {
  const dialect = dialectOf(suite, walk.root)
  const name = dialect.suiteName ?? outerName
  const before = { cases: walk.cases.length, failures: walk.failureElements, findings: walk.findings.length }

  const own: ReadCase[] = []
  for (const element of suite.children) {
    if (isSuite(element) || isUnended(element) || (element.children.length && holdsTests(element))) {
      readSuite(element, name, walk)
      if (isUnended(element) && !isUnended(suite)) walk.findings.push(endedInside(attribute(element, 'name') ?? ''))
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
  const skip = !own.length && walk.cases.length === before.cases && marked(suite, 'skip')[0]
  if (skip) own.push(readSuiteSkip(skip, name))
  for (const found of tidied(own, suite, dialect, walk)) walk.cases.push(found)

  const failures = failuresIn(suite)
  if (failures > 0 && walk.failureElements === before.failures && walk.findings.length === before.findings) {
    walk.findings.push(unlistedFailures(suite, failures, walk.root))
  }
}

function unlistedFailures(suite: XmlElement, failures: number, root: XmlElement): Finding {
  const [first] = suite.children
  // gotestsum counts the compiler's lines as errors. Before Go 1.24 a package that did not build has no case,
  // and where no package loaded, the nameless root is all there is.
  const isGo = first
    ? isSuite(first) && dialectOf(first, root).tool === 'go'
    : suite.name === 'testsuites' && !attribute(suite, 'name') && countIn(suite, 'tests') === 0
  if (isGo && !countIn(suite, 'failures'))
    return { reason: 'incomplete', evidence: `The go tool printed ${failures} errors outside any test` }
  const where = attribute(suite, 'name') || 'the report'
  return {
    reason: 'contradiction',
    evidence: `The header of ${where} counts ${failures} failed, and no case shows a failure`,
  }
}

function countAttempts(testcase: XmlElement, found: ReadCase | undefined, walk: Walk): void {
  const retries = marked(testcase, 'retry').length
  const failures = failuresOf(testcase).length
  walk.merged += retries + Math.max(0, failures - 1)
  walk.failureElements += retries + failures + Number(found?.outcome === 'failed')
}

function tidied(own: ReadCase[], suite: XmlElement, { tool, hint }: Dialect, walk: Walk): ReadCase[] {
  const surplus = own.length - (countIn(suite, 'tests') ?? own.length)
  const cases = (tool && HABITS[tool]?.(own, surplus, suite)) ?? own
  walk.merged += Math.max(0, own.length - cases.length - Math.max(0, surplus))

  if (cases.some(({ outcome }) => outcome === 'failed')) {
    if (hint) walk.hints.add(hint)
    for (const pair of failedThenPassed(cases)) walk.pairs.push(pair)
  }
  return cases
}
