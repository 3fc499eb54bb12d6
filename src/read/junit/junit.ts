import { contradiction, type Finding } from '../../model/observation.js'
import { checkDeclared } from '../declared.js'
import type { FormatOf } from '../format.js'
import type { ReadCase, Reading } from '../reading.js'
import { attribute, type XmlElement } from '../xml/element.js'
import { failedThenPassed } from './attempts.js'
import { readFailure } from './failure.js'
import { firstAnswer, habitsOf, type KnownHabits, type SignedHabits } from './habits.js'
import { countIn, declaredBy, failuresIn, isSuite } from './header.js'
import { failuresOf, marked, markOf } from './marks.js'
import { readTestcase, skipOf, skipReason } from './testcase.js'

/** IDEs and merging scripts put elements of their own around suites, and some writers put cases inside a case. */
const holdsTests = ({ name, children }: XmlElement): boolean =>
  name !== 'system-out' &&
  name !== 'system-err' &&
  children.some(inner => isSuite(inner) || inner.name === 'testcase' || holdsTests(inner))

const holdsTestcase = ({ children }: XmlElement): boolean =>
  children.some(inner => inner.name === 'testcase' || holdsTestcase(inner))

/** Other formats share JUnit's outer names, so a file with no case is JUnit only if it holds nothing foreign. */
const holdsOnlyOwnParts = ({ children }: XmlElement): boolean =>
  children.every(inner =>
    isSuite(inner) ? holdsOnlyOwnParts(inner) : /^(?:properties|system-(?:out|err))$/.test(inner.name) || markOf(inner),
  )

/** What many writers call a suite that has no name. */
const NO_NAME = /^(?:|undefined|\(empty\))$/

/** What a walk over one document gathers. */
interface JunitWalk {
  root: XmlElement
  habits: KnownHabits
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
  recognises: root =>
    (isSuite(root) || root.children.some(isSuite)) && (holdsTestcase(root) || holdsOnlyOwnParts(root)),
  read(root, { tools }) {
    const habits = habitsOf(tools)
    const walk: JunitWalk = {
      root,
      habits,
      cases: [],
      findings: [],
      pairs: [],
      merged: 0,
      failureElements: 0,
      hints: new Set(),
    }
    readSuite(root, '', walk)
    const { total, skipped } = declaredBy(root, habits)
    const deselected = habits.deselected.reduce((sum, leftOut) => sum + leftOut(root, walk.cases, total - skipped), 0)
    const { cases, findings } = checkDeclared(walk.cases.slice(), {
      total: total && total - walk.merged - deselected,
      skipped,
    })
    return {
      format: 'JUnit XML',
      isSparse: true,
      cases,
      deselected,
      findings: walk.findings.concat(findings),
      failedThenPassed: walk.pairs,
      hints: [...walk.hints],
    }
  },
}

function readSuite(suite: XmlElement, outerName: string, walk: JunitWalk): void {
  const { habits, root } = walk
  const writer = habits.signed.find(({ wrote }) => wrote(suite, root))
  const title = attribute(suite, 'name') ?? ''
  const isNameless = NO_NAME.test(title) || habits.placeholder.some(sign => sign.test(title))
  const name = suite.name === 'testsuites' || isNameless ? outerName : title
  const before = { cases: walk.cases.length, failures: walk.failureElements, findings: walk.findings.length }

  const own: ReadCase[] = []
  for (const element of suite.children) {
    const odd = element.name === 'testcase' ? undefined : firstAnswer(habits.oddGroup, element, suite)
    if (odd ?? (isSuite(element) || (element.children.length && holdsTests(element)))) {
      readSuite(element, name, walk)
      if (odd) walk.findings.push(odd)
    } else if (element.name === 'testcase') {
      const plain = readTestcase(element, suite, name, habits)
      const found = writer?.testcase ? writer.testcase(plain, element) : plain
      if (found && 'outcome' in found) own.push(found)
      else if (found) walk.findings.push(found)
      if (element.children.length) countAttempts(element, plain, walk)
      else if (plain.outcome === 'failed') walk.failureElements++
    } else if (element.name === 'error' || element.name === 'failure') {
      // An error that sits directly in a suite: none of its tests got to run.
      own.push(readFailure([element], { name, suite: name, whole: true }, habits))
      walk.failureElements++
    }
  }
  // A suite that was skipped as a whole may list no test.
  const skip = !own.length && walk.cases.length === before.cases && skipOf(suite)
  if (skip) own.push({ outcome: 'skipped', name, suite: name, message: skipReason(skip) })
  for (const found of tidied(own, suite, writer, walk)) walk.cases.push(found)

  const failures = failuresIn(suite)
  if (failures > 0 && walk.failureElements === before.failures && walk.findings.length === before.findings) {
    const evidence = `The header of ${title || 'the report'} counts ${failures} failed, and no case shows a failure`
    walk.findings.push(firstAnswer(habits.unlisted, suite, failures) ?? contradiction(evidence))
  }
}

function countAttempts(testcase: XmlElement, found: ReadCase, walk: JunitWalk): void {
  const retries = marked(testcase, 'retry').length
  const failures = failuresOf(testcase).length
  walk.merged += retries + Math.max(0, failures - 1)
  walk.failureElements += retries + failures + Number(found.outcome === 'failed')
}

function tidied(own: ReadCase[], suite: XmlElement, writer: SignedHabits | undefined, walk: JunitWalk): ReadCase[] {
  const surplus = own.length - (countIn(suite, 'tests') ?? own.length)
  const cases = writer?.cases?.(own, surplus, suite) ?? own
  walk.merged += Math.max(0, own.length - cases.length - Math.max(0, surplus))
  // A tool adds a case only for a failure that has no element.
  walk.failureElements += Math.max(0, cases.length - own.length)

  if (cases.some(({ outcome }) => outcome === 'failed')) {
    if (writer?.hint) walk.hints.add(writer.hint)
    if (!writer?.listsEachOnce) for (const pair of failedThenPassed(cases)) walk.pairs.push(pair)
  }
  return cases
}
