import type { BlindCase } from '../../model/case.js'
import { incomplete } from '../../model/observation.js'
import type { ProgramLog } from '../../read/console/program-log.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { endedBy, type ReadCase } from '../../read/reading.js'

export const EXIT_CODES = { failure: [3], empty: [4] }

export interface BazelTarget {
  label: string
  status: string
  isCached: boolean
  log?: ProgramLog
}

function casesOf({ label: name, status, log }: BazelTarget, unbuilt: () => BlindCase): ReadCase[] {
  const facts = { name, suite: '' }
  if (status === 'PASSED') return [{ ...facts, outcome: 'passed' }]
  if (status === 'FLAKY') return [{ ...facts, outcome: 'passed', flaky: true }]
  if (status === 'SKIPPED') return [{ ...facts, outcome: 'skipped' }]
  if (status === 'FAILED TO BUILD') return [{ ...unbuilt(), name }]
  if (status === 'FAILED') return [log ? { ...facts, outcome: 'failed', ...log.error } : endedBy(facts, undefined)]
  return wasNotRun(status) ? [] : [{ ...facts, outcome: 'failed', message: status }]
}

const wasNotRun = (status: string): boolean => status === 'NO STATUS' || status === 'INCOMPLETE'

const folderOf = ({ label }: BazelTarget): string =>
  `bazel-testlogs/${label.replace(/^.*\/\/:?/, '').replace(':', '/')}`

export function resultsOf(targets: BazelTarget[], unbuilt: () => BlindCase): Partial<ConsoleRun> {
  const notRun = targets.filter(({ status }) => wasNotRun(status))
  const cached = targets.filter(({ isCached }) => isCached)
  const hidesCause = targets.some(({ status, log }) => status === 'FAILED' && !log)
  return {
    cases: targets.flatMap(target => casesOf(target, unbuilt)),
    findings: notRun[0] && [
      incomplete(`Bazel has no result for ${notRun.length} of its targets, such as ${notRun[0].label}`),
    ],
    reportPaths: targets.map(target => `${folderOf(target)}/test.xml`),
    cachedFolders: cached.map(folderOf),
    detail: cached.length ? `${cached.length} of ${targets.length} targets cached` : undefined,
    hints: hidesCause ? ['Bazel hides why a test failed. Add `--test_output=errors`.'] : [],
  }
}
