import { incomplete, type Finding } from '../../model/observation.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { errorFromParts, type ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { attribute, child, children, numberAttribute, text, type XmlElement } from '../../read/xml/element.js'
import { splitMethodName } from './method-name.js'

const PARTS = new Set(['Times', 'Results', 'ResultSummary'])
const PASSED = new Set(['Passed', 'PassedButRunAborted', 'Warning', 'Completed'])
const SKIPPED = new Set(['NotExecuted', 'Inconclusive', 'Pending'])
const STOPPED = new Set(['Aborted', 'Error', 'Timeout', 'Disconnected', 'InProgress', 'PassedButRunAborted'])
const ABORT = /test run was (?:aborted|canceled)|host process (?:crashed|exited)|Aborting test run/i

export const trx: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root => root.name === 'TestRun' && root.children.some(({ name }) => PARTS.has(name)),
  read(root) {
    const summary = child(root, 'ResultSummary')
    // xUnit.net's word for an explicit test is MSTest's for a malformed one, which fails the run.
    const isCompleted = attribute(summary, 'outcome') === 'Completed'
    const classes = classesById(root)
    const cases: ReadCase[] = []
    let parents = 0

    /** A data-driven or ordered test holds its rows, and fails when one of them does. */
    function collect(result: XmlElement): boolean {
      const found = caseOf(result, classes.get(result.attributes.testId), isCompleted)
      const failed = found.outcome === 'failed'
      const rows = child(result, 'InnerResults')?.children ?? []
      const rowFailed = rows.map(collect).includes(true)
      if (rows.length === 0 || (failed && !rowFailed)) cases.push(found)
      else parents++
      return failed || rowFailed
    }
    const anyFailed = (child(root, 'Results')?.children ?? []).map(collect).includes(true)

    const counter = (name: string): number => numberAttribute(child(summary, 'Counters'), name) ?? 0
    const checked = checkDeclared(cases, {
      total: counter('total') - parents,
      failed: counter('failed') + counter('error') + counter('timeout'),
      skipped: counter('notExecuted'),
    })
    const failureExplained = anyFailed || cases.length === 0 || checked.findings.length > 0
    checked.findings.push(...summaryFindings(summary, failureExplained))
    return { format: 'TRX', ...checked, exitCodes: { failure: [2], empty: [8] } }
  },
}

function classesById(root: XmlElement): Map<string | undefined, string | undefined> {
  const definitions = child(root, 'TestDefinitions')?.children ?? []
  // MSTest follows the class with its assembly.
  return new Map(
    definitions.map(test => [test.attributes.id, attribute(child(test, 'TestMethod'), 'className')?.split(',', 1)[0]]),
  )
}

/** `00:01:02.5000000` */
const secondsOf = ({ attributes: { duration = '' } }: XmlElement): number | undefined =>
  secondsIn(duration.split(':').reduce((sum, part) => sum * 60 + Number(part), 0))

function caseOf(result: XmlElement, className: string | undefined, isCompleted: boolean): ReadCase {
  const facts = { ...splitMethodName(attribute(result, 'testName') ?? '', className), seconds: secondsOf(result) }
  // The serialiser leaves out the default, which is Error.
  const outcome = result.attributes.outcome ?? 'Error'
  if (PASSED.has(outcome)) return { outcome: 'passed', ...facts }

  const error = child(result, 'Output', 'ErrorInfo')
  const message = text(child(error, 'Message'))
  // xUnit.net's adapter gives the reason for a skip as output.
  if (SKIPPED.has(outcome) || (outcome === 'NotRunnable' && isCompleted)) {
    return { outcome: 'skipped', ...facts, message: message || text(child(result, 'Output', 'StdOut')) }
  }
  return { outcome: 'failed', ...facts, ...errorFromParts(message || outcome, text(child(error, 'StackTrace'))) }
}

/** When the test host dies, every result and counter stays clean: only the summary tells. */
function summaryFindings(summary: XmlElement | undefined, failureExplained: boolean): Finding[] {
  const outcome = attribute(summary, 'outcome') ?? ''
  const errors = children(child(summary, 'RunInfos'), 'RunInfo')
    .filter(info => attribute(info, 'outcome') === 'Error')
    .map(info => text(child(info, 'Text')))
  const abort = errors.find(error => ABORT.test(error))
  const evidence = abort ?? errors.at(-1) ?? `The run's outcome is ${outcome}`
  if (abort || STOPPED.has(outcome)) return [incomplete(evidence)]
  if (outcome !== 'Failed' || failureExplained) return []
  // The words for a crash are translated, so an error that names no failure is taken for one.
  const isFailure = errors.length === 0 || /\[FAIL\]|Cleanup Failure|TearDown failed/.test(evidence)
  return [{ reason: isFailure ? 'contradiction' : 'incomplete', evidence }]
}
