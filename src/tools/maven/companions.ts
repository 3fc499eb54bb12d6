import { dirname } from 'node:path'
import { incomplete } from '../../model/observation.js'
import { fillToTotals, totalsOf } from '../../read/console/totals.js'
import { COMPANION, type Report } from '../../read/contents.js'
import { companion, type FormatOf } from '../../read/format.js'
import { text, child } from '../../read/xml/element.js'

const FORMAT = 'Failsafe summary'

/** A fork that timed out or died leaves no report of the class that it was in, so only Failsafe's summary tells. */
export const failsafeSummary: FormatOf<'xml'> = {
  container: 'xml',
  recognises: root => root.name === 'failsafe-summary',
  read(root) {
    const death = root.attributes.timeout === 'true' ? 'A fork timed out' : text(child(root, 'failureMessage'))
    const evidence = death.split('\n', 1).join('')
    if (death) return { format: FORMAT, cases: [], findings: [incomplete(evidence)] }
    const failed = Number(text(child(root, 'errors'))) + Number(text(child(root, 'failures')))
    return failed > 0 ? { format: FORMAT, cases: fillToTotals([], { failed }) } : COMPANION
  },
}

/** The summary's failures count only where no report beside it shows one. */
export function withoutToldSummaries(reports: Report[]): Report[] {
  const isSummary = ({ reading }: Report): boolean => reading.format === FORMAT && reading.cases.length > 0
  if (!reports.some(isSummary)) return reports
  const failing = reports.filter(report => !isSummary(report) && totalsOf(report.reading.cases).failed > 0)
  const folders = new Set(failing.map(({ path }) => dirname(path)))
  return reports.filter(report => !isSummary(report) || !folders.has(dirname(report.path)))
}

/** Surefire's plain copy of a report, and its dump files. */
export const surefireText = companion('text', content =>
  /^(?:-{20,}\r?\nTest set: |# Created (?:at|on) \d{4}-\d\d-\d\dT)/.test(content),
)
