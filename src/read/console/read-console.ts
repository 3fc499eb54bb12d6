import { Unreadable } from '../../model/unreadable.js'
import type { Output } from '../../text/output.js'
import { readHomeMadeConsole } from '../home-made/console.js'
import { nothingSelected } from '../monorepo/nothing-selected.js'
import { prefixedLines } from '../monorepo/prefixes.js'
import { lanesOf, type Lane } from '../monorepo/task-outputs.js'
import { inProjects, taskHeadings } from '../monorepo/tasks.js'
import type { ReadOptions } from '../reading.js'
import { withoutLoggedRuns } from './logged-runs.js'
import { printedJunit } from './printed-junit.js'
import type { ConsoleReader, ConsoleRun } from './reader.js'
import { woken } from './signatures.js'

/** Every run that the output shows, each once. Under a monorepo tool's prefixes, a span counts only its own task's lines. */
export async function readConsole(output: Output, options: ReadOptions): Promise<ConsoleRun[]> {
  const readers = [...options.tools.flatMap(tool => tool.consoles ?? []), nothingSelected]
  const watched = [...readers, prefixedLines, taskHeadings, printedJunit]
  const shownAnywhere = woken(output, watched)
  const lanes = (): Iterable<Lane> => (shownAnywhere.has(prefixedLines) ? lanesOf(output) : [{ label: '', output }])

  const found = new Map<string, { known: ConsoleRun[]; hasHeadings: boolean }>()
  for (const lane of lanes()) {
    const shown = lane.output === output ? shownAnywhere : woken(lane.output, watched)
    const groups: ConsoleRun[][] = []
    for (const reader of readers) if (shown.has(reader)) groups.push(await runsOf(reader, lane.output, options))
    // Beside a runner's own lines, XML is a test's log or a report that the script showed again.
    if (shown.has(printedJunit) && groups.every(runs => runs.length === 0))
      groups.push(await runsOf(printedJunit, lane.output, options))
    found.set(lane.label, { known: withoutLoggedRuns(groups), hasHeadings: shown.has(taskHeadings) })
  }

  // Beside a known runner in any lane, a linter's or a database's lines must not pass for a home-made harness.
  const elsewhere = [...found.values()].flatMap(({ known }) => known.map(run => ({ ...run, spans: [] })))
  const runs: ConsoleRun[][] = []
  for (const lane of lanes()) {
    const { known = [], hasHeadings = false } = found.get(lane.label) ?? {}
    const homeMade = await readHomeMadeConsole(lane.output, options, known.length > 0 ? known : elsewhere)
    runs.push(inProjects(known.concat(homeMade), lane, hasHeadings))
  }
  return runs.flat()
}

async function runsOf(reader: ConsoleReader, output: Output, options: ReadOptions): Promise<ConsoleRun[]> {
  try {
    return await reader.read(output, options)
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    const evidence = `A runner's output could not be read: ${error.message}`
    return [
      {
        format: 'console',
        cases: [],
        finished: true,
        spans: [],
        findings: [{ reason: 'unreadable-report', evidence }],
      },
    ]
  }
}
