import { basename, resolve } from 'node:path'
import { groupBy } from '../../model/group-by.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { matchReports, reportLikeFiles, usualReports, type MatchedLine } from '../../read/reports/find.js'
import { isWrittenSince, realPathOf, sizeOf, trackedUnchanged } from '../../read/reports/freshness.js'
import type { Tool } from '../../read/tool.js'
import type { Settings } from '../../settings/settings.js'
import { entries } from '../../settings/values.js'
import type { Age, Candidates } from './gather-reports.js'
import type { Ran } from './observe.js'

/** The baseline is no report, however wide the glob. Neither is an empty result file; an earlier result is gone by now. */
function matchLines({ reports, workingDirectory, resultFile, baseline }: Settings): MatchedLine[] {
  const earlier = baseline && baseline !== 'cache' ? matchReports(entries(baseline), workingDirectory) : []
  const own = [...earlier.flatMap(({ paths }) => paths), resultFile && !sizeOf(resultFile) ? resultFile : undefined]
  const ownByName = groupBy(
    own.flatMap(path => path ?? []),
    path => basename(path).toLowerCase(),
  )
  const realOf = (path: string): string => realPathOf(resolve(workingDirectory, path))
  const isOwn = (path: string): boolean =>
    !!ownByName.get(basename(path).toLowerCase())?.some(ownPath => realOf(ownPath) === realOf(path))
  return matchReports(reports, workingDirectory).map(({ pattern, paths }) => ({
    pattern,
    paths: paths.filter(path => !isOwn(path)),
  }))
}

/** Every line that matches nothing asks, and one walk serves them all. */
function nearMissesIn(directory: string, isLikely: (path: string) => boolean): () => string[] {
  let found: string[] | undefined
  return () => (found ??= reportLikeFiles(directory).filter(isLikely))
}

export function candidatesWithoutRun(settings: Settings, root: string): Candidates {
  const lines = matchLines(settings)
  const tracked = trackedUnchanged(
    lines.flatMap(({ paths }) => paths),
    settings.workingDirectory,
    root,
  )
  return {
    lines,
    ages: tracked.then(old => path => (old.has(path) ? 'old' : 'fresh')),
    nearMisses: nearMissesIn(settings.workingDirectory, path => /test|junit|report|result/i.test(path)),
  }
}

export function candidatesAfterRun(
  { execution: { startedAt }, oldReports: { isUntouched } }: Ran,
  runs: ConsoleRun[],
  settings: Settings,
  tools: Tool[],
): Candidates {
  const directory = settings.workingDirectory
  const cachedFolders = runs.flatMap(run => run.cachedFolders ?? [])
  const isNew = (path: string): boolean => isWrittenSince(path, directory, startedAt)
  const ageOf = (path: string, stamp?: string): Age => {
    if (settings.reports.length ? !isUntouched(path, stamp) : isNew(path)) return 'fresh'
    return cachedFolders.some(folder => !folder || `/${path}`.includes(`/${folder.replace(/\/$/, '')}/`))
      ? 'cached'
      : 'old'
  }
  const usual = settings.reports.length ? [] : usualReports(directory, tools).filter(path => ageOf(path) !== 'old')
  return {
    lines: usual.length ? [{ pattern: 'the usual report folders', paths: usual }] : matchLines(settings),
    ages: Promise.resolve(ageOf),
    nearMisses: nearMissesIn(directory, isNew),
  }
}
