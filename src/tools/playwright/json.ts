import { stripVTControlCharacters } from 'node:util'
import type { CaseFacts } from '../../model/case.js'
import { incomplete } from '../../model/observation.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { failedWhole, notBuilt, errorFromParts, type ReadCase, type CaseError } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { at, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

export const playwrightJson: FormatOf<'json'> = {
  container: 'json',
  recognises: report => Array.isArray(at(report, 'suites')) && at(report, 'stats', 'unexpected') !== undefined,
  read(report) {
    const count = (name: string): number => numberOf(at(report, 'stats', name)) ?? 0
    const tests = records(at(report, 'suites')).flatMap(file => testsIn(file, []))
    const { cases, findings } = checkDeclared(tests.map(caseOf), {
      total: count('expected') + count('unexpected') + count('flaky') + count('skipped'),
      failed: count('unexpected'),
    })
    const errors = records(at(report, 'errors'))
    const cutOff = tests.filter(isCutOff).length
    if (cutOff > 0) findings.push(incomplete(`Playwright ran ${tests.length - cutOff} of ${tests.length} tests`))
    return {
      format: 'Playwright JSON',
      // What ended the run early is told among the errors too.
      cases: cutOff > 0 ? cases : cases.concat(errors.flatMap(error => outsideError(error, tests.length > 0))),
      findings,
    }
  },
}

interface SpecTest {
  facts: CaseFacts
  test: JsonRecord
}

/** The outermost suite is the file. A spec has one test for each project. */
function testsIn(suite: JsonRecord, groups: string[]): SpecTest[] {
  const own = records(suite.specs).flatMap(spec =>
    records(spec.tests).map((test): SpecTest => {
      const [file, project] = [stringOf(spec.file), stringOf(test.projectName)]
      const name = [...groups, stringOf(spec.title)].join(' › ')
      const seconds = secondsIn(records(test.results).at(-1)?.duration, 1000)
      const suite = `${project ? `[${project}] › ` : ''}${file ?? ''}`
      return { test, facts: { name, suite, file, line: numberOf(spec.line), seconds } }
    }),
  )
  return own.concat(records(suite.suites).flatMap(inner => testsIn(inner, [...groups, stringOf(inner.title) ?? ''])))
}

/** A test that was interrupted, or never started, has the status of a skip. */
const isCutOff = ({ test }: SpecTest): boolean => test.status === 'skipped' && test.expectedStatus !== 'skipped'

function caseOf({ facts, test }: SpecTest): ReadCase {
  if (test.status === 'expected') return { ...facts, outcome: 'passed' }
  if (test.status === 'flaky') return { ...facts, outcome: 'passed', flaky: true }
  if (test.status === 'skipped') {
    const note = records(test.annotations).find(({ type }) => type === 'skip' || type === 'fixme')
    return { ...facts, outcome: 'skipped', message: stringOf(note?.description) }
  }
  const errors = records(records(test.results).at(-1)?.errors)
  const text = errors.map(({ message }) => stringOf(message)).join('\n\n')
  return { ...facts, outcome: 'failed', ...errorIn(text || 'Expected to fail, but passed') }
}

/** Before any test it is a file that did not load, and after them a global hook or a worker. */
function outsideError(error: JsonRecord, testsRan: boolean): ReadCase[] {
  let text = stringOf(error.stack) ?? stringOf(error.message) ?? ''
  if (text.startsWith('Error: No tests found')) return []
  const cause = stringOf(at(error, 'cause', 'message'))
  if (cause) text += `\n[cause]: ${cause}`
  const file = stringOf(at(error, 'location', 'file'))
  return [(testsRan ? failedWhole : notBuilt)(file ?? 'Playwright', { suite: '', file, ...errorIn(text) })]
}

const errorIn = (text: string): CaseError => errorFromParts('', stripVTControlCharacters(text))
