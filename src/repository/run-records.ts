import { relative } from 'node:path'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Reading, ReadCase } from '../read/reading.js'
import type { RunRecords, RunRecord } from '../read/test-source.js'
import { withSlashes } from '../text/slashes.js'

/** Gives each reading its record. One that fits no reading is of a run that a test started, or that printed nothing. */
export function pairRecords<Read extends Pick<Reading, 'tool'> & { cases: Pick<ReadCase, 'outcome'>[] }>(
  readings: Read[],
  records: RunRecords,
): Map<Read, RunRecord> {
  const pairs = new Map<Read, RunRecord>()
  for (const [hook, all] of records) {
    const free = new Set(all)
    // A reporter such as TAP does not say who wrote it.
    const own = readings.filter(reading => reading.tool?.hook === hook || !reading.tool?.testFiles)
    for (const reading of own) {
      const passed = reading.cases.filter(({ outcome }) => outcome === 'passed').length
      const record = [...free].find(each => each.passed === passed)
      if (record && !pairs.has(reading) && free.delete(record)) pairs.set(reading, record)
    }
    const [[reading, ...moreReadings], [record, ...moreRecords]] = [
      own.filter(each => each.tool?.hook === hook && !pairs.has(each)),
      [...free],
    ]
    if (reading && record && !moreReadings.length && !moreRecords.length) pairs.set(reading, record)
  }
  return pairs
}

/** Gives names and reasons to the skips that a console only counts. */
export function withSkipReasons(runs: ConsoleRun[], records: RunRecords, directory: string): ConsoleRun[] {
  for (const [run, { skips }] of pairRecords(runs, records)) {
    const answered = run.tool?.hook?.answers
    const own = run.cases.filter(({ outcome }) => outcome === 'skipped')
    const isLacking = own.some(({ name }) => !name) || run.hints?.some(hint => hint === answered)
    if (!isLacking || skips?.length !== own.length) continue
    const told = skips.map(({ name, file, line, message }): ReadCase => {
      const path = withSlashes(relative(directory, file))
      return { outcome: 'skipped', name, suite: path, file: path, ...(line && { line }), message }
    })
    // Other runs point at this one as the run that they were printed in, so it is changed in place.
    run.cases = run.cases.filter(({ outcome }) => outcome !== 'skipped').concat(told)
    run.hints = run.hints?.filter(hint => hint !== answered)
  }
  return runs
}
