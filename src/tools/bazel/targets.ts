import type { BlindCase } from '../../model/case.js'
import { groupBy } from '../../model/group-by.js'
import type { ConsoleRun, Span } from '../../read/console/reader.js'
import { countsBeforeLabels } from '../../read/console/totals.js'
import { unnamed, type ReadCase } from '../../read/reading.js'
import type { ProgramLog } from '../../read/console/program-log.js'

export const EXIT_CODES = { failure: [3], empty: [4] }

export interface Target {
  label: string
  status: string
  isCached: boolean
  log?: ProgramLog
}

function casesOf({ label: name, status, log }: Target, unbuilt: () => BlindCase): ReadCase[] {
  const facts = { name, suite: '' }
  if (status === 'PASSED') return [{ ...facts, outcome: 'passed' }]
  if (status === 'FLAKY') return [{ ...facts, outcome: 'passed', flaky: true }]
  if (status === 'SKIPPED') return [{ ...facts, outcome: 'skipped' }]
  if (status === 'FAILED TO BUILD') return [{ ...unbuilt(), name }]
  if (status === 'FAILED')
    return [{ ...facts, outcome: 'failed', ...(log?.error ?? { message: '', causeUnknown: true }) }]
  return wasNotRun(status) ? [] : [{ ...facts, outcome: 'failed', message: status }]
}

const wasNotRun = (status: string): boolean => status === 'NO STATUS' || status === 'INCOMPLETE'

const folderOf = ({ label }: Target): string => `bazel-testlogs/${label.replace(/^.*\/\/:?/, '').replace(':', '/')}`

/** Targets from the cache make a run of their own, so that the summary can say how many they were. */
export function runsOf(targets: Target[], summary: string, span: Span, unbuilt: () => BlindCase): ConsoleRun[] {
  const base = { format: 'Bazel', finished: true, spans: [span], exitCodes: EXIT_CODES }
  const runs = Array.from(
    groupBy(targets, ({ isCached }) => isCached),
    ([isCached, group]): ConsoleRun => {
      const notRun = group.filter(({ status }) => wasNotRun(status))
      const hidesCause = group.some(({ status, log }) => status === 'FAILED' && !log)
      return {
        ...base,
        cases: group.flatMap(target => casesOf(target, unbuilt)),
        findings: notRun.slice(0, 1).map(({ label }) => ({
          reason: 'incomplete',
          evidence: `Bazel has no result for ${notRun.length} of its targets, such as ${label}`,
        })),
        reportPaths: group.map(target => `${folderOf(target)}/test.xml`),
        cachedFolders: isCached ? group.map(folderOf) : [],
        hints: hidesCause ? ['Bazel hides why a test failed. Add `--test_output=errors`.'] : [],
      }
    },
  )
  // `--test_summary=terse` lists no target that passed.
  const listed = targets.filter(({ status }) => status === 'PASSED' || status === 'FLAKY').length
  const unlisted = countsBeforeLabels(summary.replaceAll(' and ', ', '))('test passes', 'tests pass') - listed
  return unlisted > 0
    ? [...runs, { ...base, cases: unnamed(unlisted, { outcome: 'passed', name: '', suite: '' }) }]
    : runs
}
