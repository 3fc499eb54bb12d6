// Holds what ran against what the repository holds.
import { posix, relative } from 'node:path'
import type { Finding, Observation } from '../model/observation.js'
import { unionOf, type TestFiles } from '../model/test-files.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Script } from '../read/console/script.js'
import type { Reading } from '../read/reading.js'
import type { RunRecords, RunnerHook } from '../read/test-source.js'
import type { Tool } from '../read/tool.js'
import type { Settings } from '../settings/settings.js'
import { withSlashes } from '../text/slashes.js'
import { findFocus } from './focus.js'
import { createFinder, type RunCase } from './holders.js'
import { repositoryOf, type Repository } from './repository.js'
import { proveTestFiles } from './required-files.js'
import { pairRecords } from './run-records.js'
import { showFiles, testFilesIn, type TestRun } from './shown-files.js'

/** What one observation is made of. */
export interface WhatRan {
  /** The reports and console runs, with their classified cases. */
  parts: { path?: string; reading: Reading; cases: RunCase[]; confirms?: boolean }[]
  runs?: ConsoleRun[]
  records?: RunRecords
  script?: Script
  findings: readonly Finding[]
  stored: Observation[]
}

export type Measured = Pick<Observation, 'testFiles' | 'findings' | 'proofs'>

const isFocus = ({ reason }: Finding): boolean => reason === 'focused'

const markedFilesIn = (records?: RunRecords): string[] =>
  [...(records?.values() ?? [])].flat().flatMap(({ focused = [] }) => focused.map(({ file }) => file))

/** `directory` is the working directory from the repository's root. */
export async function measure(
  ran: WhatRan,
  tracked: Repository | undefined,
  { testFiles: globs, workingDirectory, tools }: Settings & { tools: Tool[] },
  directory: string,
): Promise<Measured> {
  let testFiles: TestFiles | undefined
  let { findings } = ran
  // Outside git, the files that a hook found a marker in are all that is known.
  const marked = markedFilesIn(ran.records).map(file => withSlashes(relative(workingDirectory, file)))
  const repository = tracked ?? (marked.length ? repositoryOf(workingDirectory, marked) : undefined)
  if (repository) {
    const finder = createFinder(repository, directory, workingDirectory)
    const runs = runsOf(ran).map(run => showFiles(run, finder))
    // A job without a checkout, or an earlier release, stored only its cases.
    const earlier = ran.stored.filter(each => !each.testFiles && (each.run ?? each.sources.length)).map(inOwnFolder)
    if (tracked)
      testFiles = fromRoot(testFilesIn([...runs, ...earlier.map(run => showFiles(run, finder))], repository), directory)

    const hooked = new Set(tools.filter(({ hook }) => hook && ran.records?.has(hook)))
    const placed = await findFocus(runs, { repository, finder, tools, hooked, script: ran.script, directory })
    if (placed.length) findings = [...findings.filter(finding => !isFocus(finding)), ...placed]
  }
  const all = unionOf([testFiles, ...ran.stored.map(each => each.testFiles)].filter(each => !!each))
  const required = proveTestFiles(globs, all, tracked, directory)
  return { testFiles, findings: [...findings, ...required.findings], proofs: required.proofs }
}

function runsOf({ parts, runs = [], records = new Map<RunnerHook, never>() }: WhatRan): TestRun[] {
  const all = parts.flatMap(({ path, reading, cases, confirms }): TestRun[] => {
    const { tool, files, homeMade, findings } = reading
    const facts = { tool, files, homeMade, saysFocused: findings?.some(isFocus) }
    if (!confirms) return cases.length ? [{ ...facts, cases, side: path ? 'report' : undefined }] : []
    const echoed = runs.find(({ spans }) => spans === (reading as ConsoleRun).spans)
    return echoed && !homeMade ? [{ ...facts, cases: echoed.cases, side: 'echo' }] : []
  })
  // A run on the console is surer of its tool than a report is.
  const pairs = pairRecords(
    all.toSorted((a, b) => Number(!a.tool) - Number(!b.tool)),
    records,
  )
  return all.map(run => ({ ...run, record: pairs.get(run) }))
}

/** Its working directory tells its files from their namesakes, as a project does. */
const inOwnFolder = ({ cases, directory: name }: Observation): TestRun => ({
  cases: name ? cases.map(found => ({ project: { name, suite: found.suite }, ...found })) : cases,
})

function fromRoot(files: TestFiles, directory: string): TestFiles {
  const moved = (paths: string[]): string[] => (directory ? paths.map(path => posix.join(directory, path)) : paths)
  return { ...files, measured: moved(files.measured), notRun: moved(files.notRun), unknown: moved(files.unknown) }
}
