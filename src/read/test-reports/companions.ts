import type { FormatOf } from '../format.js'
import type { Reading } from '../reading.js'
import { child, text, type XmlElement } from '../xml/element.js'

// What runners write beside their reports, and a wide glob catches.

const passOver = (): Reading => ({ format: 'companion file', cases: [], companion: true })

/** Failsafe's totals, TestNG's own copy of the results, and the order of tests that `dotnet test --blame` notes. */
const ROOTS = new Set(['failsafe-summary', 'testng-results', 'TestSequence'])

/** A fork that timed out or died leaves no report of the class that it was in, so only Failsafe's summary tells. */
function readCompanion(root: XmlElement): Reading {
  const death = root.attributes.timeout === 'true' ? 'A fork timed out' : text(child(root, 'failureMessage'))
  if (root.name !== 'failsafe-summary' || !death) return passOver()
  const evidence = death.split('\n', 1).join('')
  return { format: 'Failsafe summary', cases: [], findings: [{ reason: 'incomplete', evidence }] }
}

export const companionXml: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root =>
    ROOTS.has(root.name) ||
    // TestNG's list of tests to run again.
    (root.name === 'suite' && child(root, 'test', 'classes') !== undefined) ||
    // The JUnit Platform's event log.
    (root.name === 'events' && child(root, 'infrastructure') !== undefined),
  read: readCompanion,
}

/** Surefire's plain copy of a report, and its dump files. */
export const companionText: FormatOf<'text'> = {
  container: 'text',
  recognises: content => /^(?:-{20,}\r?\nTest set: |# Created (?:at|on) \d{4}-\d\d-\d\dT)/.test(content),
  read: passOver,
}

const PATHS = [
  /(?:^|\/)test-results\/(?:[^/]+\/)+binary\/[^/]+\.(?:bin|idx)$/,
  /(?:^|\/)(?:surefire|failsafe)-reports\/(?:[^/]+\/)*[^/]+(?:-output\.txt|\.(?:dump|dumpstream|html|css|js|png|gif))$/,
]

/** Files that only their place gives away: Gradle's binary results, and the logs and pages in Surefire's folder. */
export const isCompanionPath = (path: string): boolean => PATHS.some(pattern => pattern.test(path))
