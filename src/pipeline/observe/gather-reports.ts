import { count } from '../../model/counts.js'
import type { Host } from '../../model/host.js'
import { LIMITS } from '../../model/limits.js'
import type { Finding, Source } from '../../model/observation.js'
import { reportsIn, storedIn, holdsTests, type ReadFile } from '../../read/contents.js'
import type { MatchedLine } from '../../read/reports/find.js'
import { readReportFile } from '../../read/reports/read-file.js'
import type { Tool } from '../../read/tool.js'
import { repeatedReports } from '../../reconcile/repeated-reports.js'
import type { Settings } from '../../settings/settings.js'
import { listSome } from '../../text/list-some.js'
import { withCurrentShards } from './shards.js'
import { withTools } from './with-tools.js'

export type Age = 'fresh' | 'cached' | 'old'

/** The files that may be reports, and how to tell their age. */
export interface Candidates {
  lines: MatchedLine[]
  /** Pending while git is asked, so that files are read meanwhile. */
  ages: Promise<(path: string, stamp?: string) => Age>
  /** Report-like files that the run wrote, for when a line matches none. */
  nearMisses: () => string[]
}

export interface Gathered {
  files: ReadFile[]
  /** Each line with the files that count. Lines with a finding of their own are left out. */
  lines: MatchedLine[]
  cached: Set<string>
  /** Stale and unreadable files. */
  leftOut: Source[]
  findings: Finding[]
}

export async function gatherReports(
  { lines, ages, nearMisses }: Candidates,
  settings: Settings,
  host: Host,
): Promise<Gathered> {
  const gathered: Gathered = { files: [], lines: [], cached: new Set(), leftOut: [], findings: [] }
  const paths = [...new Set(lines.flatMap(line => line.paths))].sort()
  if (paths.length > LIMITS.reportFiles) {
    gathered.findings.push({
      reason: 'unreadable-report',
      evidence: `${paths.length} files match, past the limit of ${LIMITS.reportFiles}`,
    })
    return gathered
  }
  const files = []
  const options = withTools(settings)
  for (const path of paths) files.push(await readReportFile(path, settings.workingDirectory, options))
  const ageOf = await ages
  const agesByPath = new Map(files.map(({ path, stamp }) => [path, ageOf(path, stamp)]))

  const counted = new Set<string>()
  for (const { pattern, paths: matched } of lines) {
    let usable = matched.filter(path => agesByPath.get(path) !== 'old')
    if (!matched.length) {
      const others = nearMisses()
      const evidence = `No file matches ${pattern}${others.length ? `. These look like reports: ${listSome(others)}` : ''}`
      gathered.findings.push({ reason: 'no-report', evidence, subject: pattern })
    } else if (!usable.length) {
      gathered.findings.push({
        reason: 'stale-report',
        evidence: `This run did not write ${listSome(matched)}`,
        subject: pattern,
      })
      if (settings.countsOldReports(pattern)) usable = matched
    }
    for (const path of usable) counted.add(path)
    if (usable.length) gathered.lines.push({ pattern, paths: usable })
  }

  for (const { path, readings, fault } of files) {
    if (!counted.has(path)) {
      gathered.leftOut.push({ path, format: '', state: 'stale', counts: count([]) })
    } else if (fault) {
      gathered.leftOut.push({ path, format: '', state: 'unreadable', counts: count([]), detail: fault })
      gathered.findings.push({ reason: 'unreadable-report', evidence: `${path}: ${fault}`, subject: path })
    } else {
      if (agesByPath.get(path) === 'cached') gathered.cached.add(path)
      for (const reading of readings) gathered.files.push({ path, reading })
    }
  }
  const distinct = onceEach(gathered, options.tools)
  return storedIn(distinct.files).length ? withCurrentShards(distinct, settings, host) : distinct
}

/** Leaves out companion files, and the second copy of a run that was written twice. */
function onceEach(gathered: Gathered, tools: Tool[]): Gathered {
  const { files, lines } = gathered
  const reports = tools.reduce((all, { joinReports }) => joinReports?.(all) ?? all, reportsIn(files))
  const repeats = repeatedReports(reports, storedIn(files))
  const repeatedPaths = new Set([...repeats].map(({ path }) => path))
  const others = files.filter(({ reading }) => !holdsTests(reading) && reading.kind !== 'companion')
  return {
    ...gathered,
    files: [...reports.filter(report => !repeats.has(report)), ...others],
    lines: lines.filter(({ paths }) => !paths.some(path => repeatedPaths.has(path))),
  }
}
