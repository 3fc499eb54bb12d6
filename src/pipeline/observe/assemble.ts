import { sep } from 'node:path'
import type { WeighCalls } from '../../calls/weigh.js'
import { classify, type OutsideCause } from '../../classify/classify.js'
import { hiddenCrash } from '../../classify/hidden-crash.js'
import { scriptOutages } from '../../classify/script-outages.js'
import { uncaughtBug } from '../../classify/uncaught.js'
import type { Case } from '../../model/case.js'
import { agreedCounters } from '../../model/counters.js'
import { count } from '../../model/counts.js'
import { groupBy } from '../../model/group-by.js'
import { mapSparingly } from '../../model/map-sparingly.js'
import { casesOf, type Finding, type Observation, type Source, type Counters } from '../../model/observation.js'
import { excerptOf } from '../../read/console/excerpt.js'
import { ownAnnotations } from '../../read/console/own-annotations.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import type { Script } from '../../read/console/script.js'
import { holdsTests, storedIn, type CoveredFile, type Contents, type ReadFile } from '../../read/contents.js'
import { accountForEnding } from '../../reconcile/ending.js'
import type { Part } from '../../reconcile/reconcile.js'
import type { Execution } from '../../run/execute.js'
import type { Settings } from '../../settings/settings.js'
import { withSlashes } from '../../text/slashes.js'
import type { Gathered } from './gather-reports.js'
import { nothingRan } from './nothing-measured.js'
import { withTools } from './with-tools.js'

export interface Evidence extends Pick<
  Observation,
  'run' | 'cases' | 'percentages' | 'findings' | 'sources' | 'deselected' | 'warnings' | 'hints' | 'calls'
> {
  /** One set of counters for each summary. */
  summaries: Counters[]
  coverage: CoveredFile[]
  /** The observations of the result files among the reports. */
  stored: Observation[]
}

type ExecutedScript = Execution & { script: Script }

interface ClassifiedPart extends Part {
  cases: Case[]
}

/** Classifies the reconciled parts and joins them into what one run showed. */
export function assemble(
  parts: Part[],
  gathered: Gathered,
  settings: Settings,
  execution?: ExecutedScript,
  runs: ConsoleRun[] = [],
  weighCalls?: WeighCalls,
): Evidence & { parts: ClassifiedPart[] } {
  const readings = parts.map(({ reading }) => reading)
  const { groups, outside } = classify(
    readings.map(({ cases }) => cases),
    execution?.output,
    withTools(settings),
  )
  const weighed = weighCalls?.(groups.map((cases, index) => ({ cases, homeMade: readings[index]?.homeMade })))
  const classified = parts.map((part, index) => ({
    ...part,
    cases: weighed?.groups[index]?.cases ?? groups[index] ?? [],
  }))

  const others = gathered.files.filter(({ reading }) => !holdsTests(reading))
  const all: { path?: string; reading: Contents }[] = [...parts, ...others]

  const percentages = all.flatMap(({ reading }) => ('percentages' in reading && reading.percentages) || [])
  const knownRunnerFinished =
    runs.some(run => run.finished && !run.homeMade && run.cases.length > 0) ||
    parts.some(({ path, reading }) => path && !reading.homeMade && reading.cases.length > 0)
  const ofScript = execution && knownRunnerFinished ? scriptOutages(outside, execution.output, runs) : []
  const stands = ({ fromUser, reason }: OutsideCause): boolean =>
    fromUser || !knownRunnerFinished || ofScript.some(cause => cause.reason === reason)
  const findings: Finding[] = [
    ...outside.filter(stands).map(({ reason, evidence }) => ({ reason, evidence })),
    ...(weighed?.findings ?? []),
    ...(execution?.findings ?? []),
    ...gathered.findings,
    ...all.flatMap(({ path, reading }) =>
      'findings' in reading ? (reading.findings ?? []).map(finding => ({ subject: path, ...finding })) : [],
    ),
    ...emptyLines(gathered, classified, others),
  ]
  return {
    ...(execution ? withEnding(execution, classified, runs, findings, settings) : { findings }),
    cases: withShortPaths(casesOf(classified), settings.workingDirectory),
    sources: classified
      .map(part => sourceOf(part, gathered))
      .concat(
        others.map(file => sourceOf(file, gathered)),
        gathered.leftOut,
      ),
    deselected: readings.reduce((sum, { deselected = 0 }) => sum + deselected, 0),
    calls: weighed?.calls,
    warnings: outside
      .filter(cause => !stands(cause) && !findings.some(finding => finding.cause === cause.reason))
      .map(({ reason, evidence, times }) => ({ reason, evidence, times })),
    hints: [
      ...new Set([
        ...(execution?.hints ?? []),
        ...all.flatMap(({ reading }) => ('hints' in reading && reading.hints) || []),
      ]),
    ],
    percentages: percentages.length ? [...new Set(percentages)] : undefined,
    summaries: summariesIn(all),
    coverage: others.flatMap(({ path, reading }) =>
      reading.kind === 'coverage' ? reading.files.map(file => ({ ...file, report: path })) : [],
    ),
    stored: storedIn(others),
    parts: classified,
  }
}

/** One set of counters for each file. The console may repeat a file's, so it only fills gaps. */
function summariesIn(all: { path?: string; reading: Contents }[]): Counters[] {
  const setsOf = (inFiles: boolean): Counters[] =>
    all
      .map(({ path, reading }) => (!!path === inFiles && 'counters' in reading && reading.counters) || {})
      .filter(counters => Object.keys(counters).length > 0)
  const [files, printed] = [setsOf(true), setsOf(false)]
  const agreed = agreedCounters(printed)
  return files.length ? files.map(counters => ({ ...agreed, ...counters })) : printed
}

/** A skip or a pass that turned out blind made no runner exit non-zero. */
const errorsIn = ({ cases, reading }: ClassifiedPart): number =>
  cases.filter(
    ({ outcome }, index) =>
      outcome === 'failed' ||
      (outcome === 'blind' && !/^(?:skipped|passed)$/.test(reading.cases[index]?.outcome ?? '')),
  ).length

function withEnding(
  { command, seconds, ending, output, script }: ExecutedScript,
  parts: ClassifiedPart[],
  runs: ConsoleRun[],
  findings: Finding[],
  settings: Settings,
): Pick<Evidence, 'run' | 'findings'> {
  const errors = parts.reduce((sum, part) => sum + errorsIn(part), 0)
  const { stop, ...account } = accountForEnding(
    ending,
    errors,
    parts.map(({ reading }) => reading),
    runs,
    findings,
  )
  const otherCause =
    account.otherCause ??
    (account.explainedBy.length ? uncaughtBug(output, casesOf(parts), withTools(settings)) : undefined)
  const exitedZero = ending.kind === 'exit' && ending.code === 0
  const casesTellAll =
    (exitedZero || (account.explainedBy.includes('cases') && !otherCause)) &&
    !findings.some(({ reason }) => reason === 'incomplete') &&
    !parts.some(({ cases }) => errors && cases.some(found => found.outcome === 'blind' && found.reason === 'not-built'))
  const excerpt = casesTellAll ? undefined : excerptOf(output, runs)
  const annotated = errors ? ownAnnotations(output) : undefined
  const run = { command, seconds, ending, ...account, otherCause, excerpt, annotated }
  const crash =
    exitedZero && !errors && !findings.length && parts.some(({ cases }) => cases.length > 0)
      ? hiddenCrash(output, runs, script, withTools(settings))
      : undefined
  if (crash) return { run: { ...run, excerpt: excerptOf(output, runs) }, findings: [crash] }
  // Whatever stopped the command is also why it did not finish.
  return { run, findings: stop ? [stop, ...findings.filter(({ reason }) => reason !== 'incomplete')] : findings }
}

/** Globs in settings start from the working directory, and many runners write absolute paths. */
function withShortPaths(cases: Case[], directory: string): Case[] {
  const prefix = directory + sep
  const short = (text: string): string => (text.startsWith(prefix) ? withSlashes(text.slice(prefix.length)) : text)
  return mapSparingly(cases, found =>
    found.file?.startsWith(prefix)
      ? { ...found, name: short(found.name), suite: short(found.suite), file: short(found.file) }
      : found,
  )
}

function emptyLines({ lines, leftOut }: Gathered, parts: ClassifiedPart[], others: ReadFile[]): Finding[] {
  const ranSomething = ({ cases }: ClassifiedPart): boolean => cases.some(({ outcome }) => outcome !== 'skipped')
  const notEmpty = new Set([...leftOut, ...others, ...parts.filter(ranSomething)].map(({ path }) => path))
  const byPath = groupBy(
    parts.filter(({ path }) => !notEmpty.has(path)),
    ({ path }) => path,
  )
  return lines.flatMap(({ pattern, paths }) =>
    paths.some(path => notEmpty.has(path))
      ? []
      : nothingRan(casesOf(paths.flatMap(path => byPath.get(path) ?? [])), pattern, pattern),
  )
}

function sourceOf(
  part: Partial<Omit<ClassifiedPart, 'reading'>> & { reading: Contents },
  { cached }: Gathered,
): Source {
  const { path, reading, confirms, cases = [] } = part
  const isCached = path ? cached.has(path) : !!(reading as ConsoleRun).cachedFolders?.length
  return {
    path,
    format: 'format' in reading ? reading.format : '',
    state: isCached ? 'cached' : confirms ? 'confirms' : 'read',
    counts: count(reading.kind === 'result' ? casesOf(reading.observations) : cases),
    detail: 'detail' in reading ? reading.detail : undefined,
    ...(holdsTests(reading) && reading.homeMade && !reading.isToolsOwn && { homeMade: true }),
  }
}
