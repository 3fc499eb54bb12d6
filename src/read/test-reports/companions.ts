import type { FormatOf } from '../format.js'
import type { Reading } from '../reading.js'
import { child } from '../xml/element.js'

// What runners write beside their reports, and a wide glob catches.

const passOver = (): Reading => ({ format: 'companion file', cases: [], companion: true })

/** Failsafe's totals, TestNG's own copy of the results, and the order of tests that `dotnet test --blame` notes. */
const ROOTS = new Set(['failsafe-summary', 'testng-results', 'TestSequence'])

export const companionXml: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root =>
    ROOTS.has(root.name) ||
    // TestNG's list of tests to run again.
    (root.name === 'suite' && child(root, 'test', 'classes') !== undefined) ||
    // The JUnit Platform's event log.
    (root.name === 'events' && child(root, 'infrastructure') !== undefined),
  read: passOver,
}

/** Surefire's plain copy of a report, and its dump files. */
export const companionText: FormatOf<'text'> = {
  container: 'text',
  recognises: text => /^(?:-{20,}\r?\nTest set: |# Created (?:at|on) \d{4}-\d\d-\d\dT)/.test(text),
  read: passOver,
}

const PATHS = [
  /(?:^|\/)test-results\/(?:[^/]+\/)+binary\/[^/]+\.(?:bin|idx)$/,
  /(?:^|\/)(?:surefire|failsafe)-reports\/(?:[^/]+\/)*[^/]+(?:-output\.txt|\.(?:dump|dumpstream|html|css|js|png|gif))$/,
]

/** Files that only their place gives away: Gradle's binary results, and the logs and pages in Surefire's folder. */
export const isCompanionPath = (path: string): boolean => PATHS.some(pattern => pattern.test(path))
