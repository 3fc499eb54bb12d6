import { groupBy } from '../../model/group-by.js'
import type { Report } from '../../read/contents.js'
import { checkDeclared } from '../../read/declared.js'
import type { Reading } from '../../read/reading.js'
import { inverted } from './metric.js'
import { RESULTS_FORMAT, type Results } from './results.js'
import { SAMPLES_FORMAT } from './samples.js'

/** `results_<time>.json` and `samples_<task>_<time>.jsonl`, side by side. Only the name says which task a sample is of. */
const FILE = /^(?<folder>.*\/)?(?:samples_(?<task>[^/]+)|[^/]*)_(?<time>\d{4}-\d\d-\d\dT[\d.-]+)\.jsonl?$/

function placeOf({ path, reading }: Report): { run?: string; task?: string } {
  const isOurs = reading.format === RESULTS_FORMAT || reading.format === SAMPLES_FORMAT
  const { folder = '', time, task } = (isOurs ? FILE.exec(path)?.groups : undefined) ?? {}
  return { run: time && folder + time, task }
}

/** Names samples after their task, and takes that task's counted cases out of the results of the same run. */
export function joinSamples(reports: Report[]): Report[] {
  const joined = new Map<Report, Reading>()
  for (const [run, files] of groupBy(reports, report => placeOf(report).run)) {
    if (run === undefined) continue
    const results = files.find(({ reading }) => reading.format === RESULTS_FORMAT)
    const tasks = groupBy(results?.reading.cases ?? [], ({ suite }) => suite)
    for (const file of files) {
      const { task } = placeOf(file)
      if (task === undefined || file === results) continue
      const samples = file.reading.cases.map(sample => ({ ...sample, suite: task }))
      const { lowerIsBetter = [] }: Partial<Results> = results?.reading ?? {}
      const cases = lowerIsBetter.includes(task) ? samples.flatMap(inverted) : samples
      joined.set(file, { ...file.reading, ...checkDeclared(cases, { total: tasks.get(task)?.length }) })
      tasks.delete(task)
    }
    if (results) joined.set(results, { ...results.reading, cases: [...tasks.values()].flat() })
  }
  return reports.map(report => ({ ...report, reading: joined.get(report) ?? report.reading }))
}
