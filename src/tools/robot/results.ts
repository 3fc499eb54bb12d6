import type { CaseFacts } from '../../model/case.js'
import { incomplete, type Finding } from '../../model/observation.js'
import { firstLine, type ReadCase } from '../../read/reading.js'

/** Robot fails each test that it does not start after a stop. */
const STOPPED =
  /^(?:(?:Failure|Critical failure|Error) occurred and exit-on-\w+ mode is in use|Test execution stopped due to a fatal error)\.$/

export function caseOf(facts: CaseFacts, status: string | undefined, trace: string): ReadCase {
  if (status === 'PASS') return { ...facts, outcome: 'passed' }
  if (status === 'SKIP' || status === 'NOT RUN' || STOPPED.test(trace))
    return { ...facts, outcome: 'skipped', message: trace }
  const words = trace.replace(/^(?:Parent suite |Suite )?(?:setup|teardown) failed:\n/i, '')
  return { ...facts, outcome: 'failed', message: firstLine(words), trace }
}

export function stopIn(cases: ReadCase[]): Finding[] {
  const evidence = cases
    .map(found => (found.outcome === 'skipped' && found.message) || '')
    .find(text => STOPPED.test(text))
  return evidence ? [incomplete(evidence)] : []
}

/** A test has its result before its suite's teardown runs, and Robot fails it afterwards. */
export const afterFailedTeardown = (found: ReadCase, trace: string): ReadCase =>
  found.outcome === 'passed' ? caseOf(found, 'FAIL', trace) : found

/** Robot exits with the number of failed tests, up to this. */
export const EXIT_CODES = { failure: [250], empty: [252] }
