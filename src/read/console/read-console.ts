import { readHomeMadeConsole } from '../home-made/console.js'
import { lanesOf, type Lane } from '../monorepo/lanes.js'
import { nothingSelected } from '../monorepo/nothing-selected.js'
import { prefixedLines } from '../monorepo/prefixes.js'
import { inProjects, taskHeadings } from '../monorepo/tasks.js'
import type { ReadOptions } from '../reading.js'
import { consoleReaders } from '../runners/index.js'
import { withoutLoggedRuns } from './logged-runs.js'
import type { Output } from './output.js'
import type { ConsoleRun } from './reader.js'
import { woken } from './signatures.js'

const readers = [...consoleReaders, nothingSelected]
const watched = [...readers, prefixedLines, taskHeadings]

/** Every run that the output shows, each once. Under a monorepo tool's prefixes, a span counts only its own task's lines. */
export async function readConsole(output: Output, options: ReadOptions): Promise<ConsoleRun[]> {
  const shown = woken(output, watched)
  const own = { label: '', output }
  const runs: ConsoleRun[][] = []
  for (const lane of shown.has(prefixedLines) ? lanesOf(output) : [own]) {
    runs.push(await readLane(lane, lane.output === output ? shown : woken(lane.output, watched), options))
  }
  return runs.flat()
}

async function readLane(lane: Lane, shown: Set<unknown>, options: ReadOptions): Promise<ConsoleRun[]> {
  const groups: ConsoleRun[][] = []
  for (const reader of readers) if (shown.has(reader)) groups.push(await reader.read(lane.output))
  const known = withoutLoggedRuns(groups)
  const runs = known.concat(await readHomeMadeConsole(lane.output, options, known))
  return inProjects(runs, lane, shown.has(taskHeadings))
}
