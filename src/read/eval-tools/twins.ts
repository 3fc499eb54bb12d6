import { groupBy } from '../../model/group-by.js'
import type { Reading, Report } from '../reading.js'
import { joinSamples } from '../../tools/lm-eval/join-samples.js'
import { PROMPTFOO } from '../../tools/promptfoo/tool.js'

/** Some tools write one run into several files. Each run keeps one, and the others come back as companions. */
export function withoutTwins(reports: Report[]): Reading[] {
  const twins = new Set<Report>()
  const byPromptfoo = new Set(reports.filter(isPromptfoo).map(stemOf))
  const runOf = (report: Report): string | undefined =>
    byPromptfoo.has(stemOf(report)) && isPromptfooOutput(report) ? stemOf(report) : report.reading.runId
  for (const [run, group] of groupBy(reports, runOf)) {
    // By name, `.json` comes before `.jsonl` and `.junit.xml`, which say less.
    const [, ...others] = run === undefined ? [] : group.toSorted((one, other) => (one.path < other.path ? -1 : 1))
    for (const other of others) twins.add(other)
  }
  return joinSamples(
    reports.map(report =>
      twins.has(report)
        ? { ...report, reading: { format: report.reading.format, cases: [], companion: true } }
        : report,
    ),
  )
}

/** Only promptfoo's JSON holds the run's id, so its files are known by a shared name: `-o out.json out.junit.xml`. */
const stemOf = ({ path }: Report): string => path.replace(/\.(?:jsonl?|junit\.xml)$/, '')

const isPromptfoo = ({ reading }: Report): boolean => reading.format === PROMPTFOO.format

const isPromptfooOutput = (report: Report): boolean =>
  isPromptfoo(report) || report.reading.cases.every(({ name }) => /^test \d+/.test(name))
