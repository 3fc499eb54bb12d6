import { basename } from 'node:path'
import { groupBy } from '../model/group-by.js'
import type { Observation } from '../model/observation.js'
import type { Report } from '../read/contents.js'
import type { ReadCase } from '../read/reading.js'
import { CaseIndex, kindOf, ofKind } from './case-index.js'

const testsOf = ({ reading }: Report): ReadCase[] => reading.cases.filter(({ whole }) => !whole)

const fullerFirst = ({ reading: one }: Report, { reading: other }: Report): number =>
  other.cases.length - one.cases.length || Number(!other.isSparse) - Number(!one.isSparse)

/** The reports whose cases another file holds too. `stored` are the observations of result files beside them. */
export function repeatedReports(reports: Report[], stored: Observation[] = []): Set<Report> {
  const copies = new Set(laterCopies(reports))
  const rest = reports.filter(report => !copies.has(report))
  return new Set([...copies, ...inSecondFormat(rest), ...reportsBehindResults(rest, stored)])
}

/** By name, `.json` comes before `.jsonl` and `.junit.xml`, which say less. */
const laterCopies = (reports: Report[]): Report[] =>
  [...groupBy(reports, ({ reading }) => reading.runId)].flatMap(([id, copies]) =>
    id === undefined ? [] : copies.toSorted((one, other) => (one.path < other.path ? -1 : 1)).slice(1),
  )

/** The reports that repeat another in a second format: a runner with two reporters writes one run twice. */
function inSecondFormat(reports: Report[]): Set<Report> {
  const repeats = new Set<Report>()
  if (new Set(reports.map(({ reading }) => reading.format)).size < 2) return repeats
  for (const [size, sameSize] of groupBy(reports, report => testsOf(report).length)) {
    const byFormat = groupBy(sameSize.toSorted(fullerFirst), ({ reading }) => reading.format)
    const [kept = [], ...others] = size > 0 ? byFormat.values() : []
    for (const format of others) {
      const index = new CaseIndex(kept.flatMap(({ reading }) => reading.cases))
      const isKept = (found: ReadCase): boolean => {
        const match = index.take(found)
        return match !== undefined && kindOf(match) === kindOf(found)
      }
      for (const report of format)
        if (!report.reading.findings?.length && report.reading.cases.every(isKept)) repeats.add(report)
    }
  }
  return repeats
}

/** The raw reports that a result file beside them was made from: a shard often uploads both. */
function reportsBehindResults(reports: Report[], observations: Observation[]): Report[] {
  if (!observations.length) return []
  const readByShards = observations.flatMap(({ sources, cases }) => sources.map(source => ({ source, cases })))
  const unclaimed = groupBy(readByShards, ({ source }) => `${basename(source.path ?? '')} ${source.format}`)
  return reports.filter(({ path, reading }) => {
    const candidates = reading.cases.length ? (unclaimed.get(`${basename(path)} ${reading.format}`) ?? []) : []
    const place = candidates.findIndex(({ source: { counts }, cases }) => {
      const isAsBad = counts.failed + counts.blind >= ofKind(reading.cases, 'error').length
      if (counts.total !== reading.cases.length || !isAsBad) return false
      const names = new Set(cases.map(({ name }) => name))
      return reading.cases.every(({ name }) => names.has(name))
    })
    return place >= 0 && candidates.splice(place, 1).length > 0
  })
}
