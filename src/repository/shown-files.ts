// Which tracked files each run shows that it measured.
import { addTo } from '../model/group-by.js'
import type { TestFiles } from '../model/test-files.js'
import type { Reading } from '../read/reading.js'
import type { Holders, RunRecord } from '../read/test-source.js'
import type { Finder, RunCase } from './holders.js'
import type { Repository } from './repository.js'

/** One report, or one run on the console. */
export interface TestRun extends Pick<Reading, 'tool' | 'files' | 'homeMade'> {
  cases: RunCase[]
  record?: RunRecord
  /** The tool itself says that a marker took effect. */
  saysFocused?: boolean
  /** A report, or a console run whose cases the reports hold. Either may show what the other hides. */
  side?: 'report' | 'echo'
}

export interface ShownRun extends TestRun {
  measured: Set<string>
  possible: Set<string>
  /** The cases of each file that the run names, whatever became of them. */
  casesIn: Map<string, RunCase[]>
  /** Some measured case does not show its file. */
  hidesFiles: boolean
}

export function showFiles(run: TestRun, finder: Finder): ShownRun {
  const shown: ShownRun = { ...run, measured: new Set(), possible: new Set(), casesIn: new Map(), hidesFiles: false }
  function add({ sure, possible = [] }: Holders, isMeasured: boolean): void {
    for (const path of sure) (isMeasured ? shown.measured : shown.possible).add(path)
    for (const path of possible) shown.possible.add(path)
  }
  const listed = run.record ?? run.files
  const project = run.cases[0]?.project?.name
  for (const path of listed?.passedFiles ?? []) add(finder.ofPath(path, project), true)
  // A failure may have turned out blind, which only its case shows.
  const areFailuresReal = run.side !== 'echo' && !run.cases.some(({ outcome }) => outcome === 'blind')
  for (const path of listed?.failedFiles ?? []) add(finder.ofPath(path, project), areFailuresReal)

  const added = new WeakSet<Holders>()
  for (const found of run.cases) {
    const holders = finder.ofCase(found, run.tool)
    const isMeasured = found.outcome === 'passed' || (found.outcome === 'failed' && run.side !== 'echo')
    if (!holders) {
      shown.hidesFiles ||= isMeasured && !listed
      continue
    }
    if (isMeasured && !added.has(holders)) {
      added.add(holders)
      add(holders, true)
    }
    const [path, another] = holders.sure
    if (path && !another) addTo(shown.casesIn, path, found)
  }
  return shown
}

/** The runs that hide files which no other shows. */
function hiding(runs: ShownRun[]): ShownRun[] {
  const [reports, echoes, others] = (['report', 'echo', undefined] as const).map(side =>
    runs.filter(run => run.side === side),
  ) as [ShownRun[], ShownRun[], ShownRun[]]
  const hides = ({ hidesFiles }: ShownRun): boolean => hidesFiles
  const passes = (some: ShownRun[]): number =>
    some.reduce((sum, { cases }) => sum + cases.filter(({ outcome }) => outcome === 'passed').length, 0)
  const isEchoed = reports.some(hides) && echoes.length > 0 && passes(echoes) >= passes(reports)
  return [...others, ...(isEchoed ? echoes : reports)].filter(hides)
}

/** Paths are still the working directory's. */
export function testFilesIn(runs: ShownRun[], repository: Repository): TestFiles {
  const measured = new Set(runs.flatMap(run => [...run.measured]))
  const hidden = hiding(runs).map(({ tool }) => tool)
  const unknown = new Set([
    ...runs.flatMap(run => [...run.possible]),
    ...[...new Set(hidden.flatMap(tool => tool?.testFiles?.kinds ?? []))].flatMap(repository.testFiles),
  ])
  const ofKindsThatRan = repository.kinds.map(repository.testFiles).filter(own => own.some(path => measured.has(path)))
  const unsure = [...hidden, ...runs.filter(({ possible }) => possible.size).map(({ tool }) => tool)]
  return {
    measured: [...measured],
    notRun: ofKindsThatRan.flat().filter(path => !measured.has(path) && !unknown.has(path)),
    unknown: [...unknown].filter(path => !measured.has(path)),
    hidesFiles: hidden.some(tool => !tool?.testFiles),
    flags: [...new Set(unsure.flatMap(tool => (tool?.testFiles?.flag ? `${tool.name}: ${tool.testFiles.flag}` : [])))],
  }
}
