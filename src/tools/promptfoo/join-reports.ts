import type { Report } from '../../read/contents.js'
import { PROMPTFOO } from './shared.js'

/** Only the JSON holds the run's id, so a run's files are known by a shared name: `-o out.json out.junit.xml`. */
export function joinOutputs(reports: Report[]): Report[] {
  const stems = new Set(reports.filter(isOwnFormat).map(stemOf))
  const isOutput = (report: Report): boolean =>
    stems.has(stemOf(report)) &&
    (isOwnFormat(report) || report.reading.cases.every(({ name }) => /^test \d+/.test(name)))
  return reports.map(report =>
    isOutput(report) ? { ...report, reading: { ...report.reading, runId: stemOf(report) } } : report,
  )
}

const stemOf = ({ path }: Report): string => path.replace(/\.(?:jsonl?|junit\.xml)$/, '')

const isOwnFormat = ({ reading }: Report): boolean => reading.format === PROMPTFOO.format
