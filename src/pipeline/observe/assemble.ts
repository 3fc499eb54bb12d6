import { sep } from 'node:path'
import { classify } from '../../classify/classify.js'
import type { Case } from '../../model/case.js'
import { count } from '../../model/counts.js'
import { groupBy } from '../../model/group-by.js'
import { casesOf, type Finding, type Observation, type Source } from '../../model/observation.js'
import { withSlashes } from '../../text/slashes.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { accountForEnding } from '../../reconcile/ending.js'
import type { Part } from '../../reconcile/reconcile.js'
import type { Execution } from '../../run/execute.js'
import type { Settings } from '../../settings/settings.js'
import type { Gathered } from './gather-reports.js'
import { nothingRan } from './nothing-measured.js'

export type Evidence = Pick<Observation, 'run' | 'cases' | 'findings' | 'sources' | 'deselected' | 'warnings' | 'hints'>

interface ClassifiedPart extends Part {
  cases: Case[]
}

const casesIn = ({ cases, reading }: ClassifiedPart): Case[] =>
  reading.observations?.flatMap(joined => joined.cases) ?? cases

/** Classifies the reconciled parts and joins them into what one run showed. */
export function assemble(
  parts: Part[],
  gathered: Gathered,
  settings: Settings,
  execution?: Execution,
  runs: ConsoleRun[] = [],
): Evidence {
  const readings = parts.map(({ reading }) => reading)
  const { groups, outside } = classify(
    readings.map(({ cases }) => cases),
    execution?.output,
    settings,
  )
  const classified = parts.map((part, index) => ({ ...part, cases: groups[index] ?? [] }))

  const knownRunnerFinished =
    runs.some(run => run.finished && !run.homeMade && run.cases.length > 0) ||
    parts.some(({ path, reading }) => path && !reading.homeMade && reading.cases.length > 0)
  const stands = ({ fromUser }: { fromUser: boolean }): boolean => fromUser || !knownRunnerFinished
  const findings: Finding[] = [
    ...outside.filter(stands).map(({ reason, evidence }) => ({ reason, evidence })),
    ...gathered.findings,
    ...parts.flatMap(({ path, reading }) => (reading.findings ?? []).map(finding => ({ subject: path, ...finding }))),
    ...emptyLines(gathered, classified),
  ]
  return {
    ...(execution ? withEnding(execution, classified, runs, findings) : { findings }),
    cases: withShortPaths(casesOf(classified), settings.workingDirectory),
    sources: classified.map(part => sourceOf(part, gathered)).concat(gathered.leftOut),
    deselected: readings.reduce((sum, { deselected = 0 }) => sum + deselected, 0),
    warnings: outside
      .filter(cause => !stands(cause))
      .map(({ reason, evidence, times }) => ({ reason, evidence, times })),
    hints: [...new Set(readings.flatMap(({ hints }) => hints ?? []))],
  }
}

/** A skip or a pass that turned out blind made no runner exit non-zero. */
const errorsIn = ({ cases, reading }: ClassifiedPart): number =>
  cases.filter(
    ({ outcome }, index) =>
      outcome === 'failed' ||
      (outcome === 'blind' && !/^(?:skipped|passed)$/.test(reading.cases[index]?.outcome ?? '')),
  ).length

function withEnding(
  { command, seconds, ending }: Execution,
  parts: ClassifiedPart[],
  runs: ConsoleRun[],
  findings: Finding[],
): Pick<Evidence, 'run' | 'findings'> {
  const errors = parts.reduce((sum, part) => sum + errorsIn(part), 0)
  const { stop, ...account } = accountForEnding(
    ending,
    errors,
    parts.map(({ reading }) => reading),
    runs,
    findings,
  )
  const run = { command, seconds, ending, ...account }
  // Whatever stopped the command is also why it did not finish.
  return { run, findings: stop ? [stop, ...findings.filter(({ reason }) => reason !== 'incomplete')] : findings }
}

/** Globs in settings start from the working directory, and many runners write absolute paths. */
function withShortPaths(cases: Case[], directory: string): Case[] {
  const prefix = directory + sep
  const short = (text: string): string => (text.startsWith(prefix) ? withSlashes(text.slice(prefix.length)) : text)
  return cases.map(found =>
    found.file?.startsWith(prefix)
      ? { ...found, name: short(found.name), suite: short(found.suite), file: short(found.file) }
      : found,
  )
}

function emptyLines({ lines, leftOut }: Gathered, parts: ClassifiedPart[]): Finding[] {
  const byPath = groupBy(parts, ({ path }) => path)
  const unreadable = new Set(leftOut.map(({ path }) => path))
  return lines.flatMap(({ pattern, paths }) => {
    const own = paths.flatMap(path => byPath.get(path) ?? [])
    const holdsMore = ({ reading, cases }: ClassifiedPart): boolean =>
      cases.some(({ outcome }) => outcome !== 'skipped') ||
      !!(reading.coverage ?? reading.observations ?? (cases.length ? undefined : reading.counters))
    if (own.some(holdsMore) || paths.some(path => unreadable.has(path))) return []
    return nothingRan(
      own.flatMap(({ cases }) => cases),
      pattern,
      pattern,
    )
  })
}

function sourceOf(part: ClassifiedPart, { cached }: Gathered): Source {
  const { path, reading, confirms } = part
  const isCached = path ? cached.has(path) : !!(reading as ConsoleRun).cachedFolders?.length
  return {
    path,
    format: reading.format,
    state: isCached ? 'cached' : confirms ? 'confirms' : 'read',
    counts: count(casesIn(part)),
    detail: reading.detail,
  }
}
