import type { TestVariable } from '../../calls/record.js'

/** A fixture may serve many tests, so only the test's own body counts. */
export const inPytest: TestVariable = {
  name: 'PYTEST_CURRENT_TEST',
  pattern: String.raw`(.+?)::([^\[]*)(.*) \(call\)`,
  separator: '::',
}
