import type { Output } from '../text/output.js'
import { readHomeMadeConsole } from './home-made/console.js'
import { withOverruled } from './home-made/overruled.js'
import { taskOutputs, type TaskOutput } from './monorepo/task-outputs.js'
import { nothingSelectedReader, lineOfAny } from './monorepo/task-runner.js'
import { inProjects } from './monorepo/tasks.js'
import type { ReadOptions } from './reading.js'
import type { Tool } from './tool.js'
import { withFlags } from './console/flags.js'
import { withNesting } from './console/nested-runs.js'
import { noResultReader } from './console/no-result.js'
import { printedJunit } from './console/printed-junit.js'
import { unreadableRun, type ConsoleRun, type ConsoleReader } from './console/reader.js'
import { Script } from './console/script.js'
import { signaturesIn } from './console/signatures.js'

interface Watched {
  consoles: { reader: ConsoleReader; tool: Tool }[]
  noResult: ConsoleReader
  nothingSelected: ConsoleReader
  prefixedLines: { signature: RegExp }
  taskHeadings: { signature: RegExp }
  all: { signature: RegExp }[]
}

/** All that has a signature. */
export function watchedFor(
  { tools, taskRunners }: Pick<ReadOptions, 'tools' | 'taskRunners'>,
  script?: Script,
): Watched {
  const noResult = noResultReader(tools, script)
  const consoles = tools.flatMap(tool => (tool.consoles ?? []).map(reader => ({ reader, tool })))
  const others = {
    noResult,
    nothingSelected: nothingSelectedReader(taskRunners),
    prefixedLines: { signature: lineOfAny(taskRunners, 'label') },
    taskHeadings: { signature: lineOfAny(taskRunners, 'heading') },
  }
  return { consoles, ...others, all: [...consoles.map(({ reader }) => reader), printedJunit, ...Object.values(others)] }
}

/** Every run that the output shows. Under a monorepo tool's prefixes, a span counts only its own task's lines. */
export async function readConsole(
  output: Output,
  options: ReadOptions,
  script = new Script('', output),
): Promise<ConsoleRun[]> {
  const { taskRunners } = options
  const { consoles, noResult, nothingSelected, prefixedLines, taskHeadings, all: watched } = watchedFor(options, script)
  const shownAnywhere = signaturesIn(output, watched)
  const tasks = (): Iterable<TaskOutput> =>
    shownAnywhere.has(prefixedLines) ? taskOutputs(output, taskRunners) : [{ label: '', output }]

  const found = new Map<string, { known: ConsoleRun[]; notices: ConsoleRun[]; hasHeadings: boolean }>()
  for (const { label, output: own } of tasks()) {
    const shown = own === output ? shownAnywhere : signaturesIn(own, watched)
    const runsOf = (reader: ConsoleReader): Promise<ConsoleRun[]> | ConsoleRun[] =>
      shown.has(reader) ? readSafely(reader, own, options) : []
    const groups: ConsoleRun[][] = []
    for (const { reader, tool } of consoles)
      groups.push(withFlags(await runsOf(reader), tool, script).map(run => ({ ...run, tool })))
    groups.push(await runsOf(nothingSelected), await runsOf(printedJunit))
    const notices = await runsOf(noResult)
    const all = withNesting([...groups, notices], own)
    const unbuilt = new Set(all.filter(hasBuildError).map(({ tool }) => tool?.name))
    const isNotice = new Set(notices.map(({ spans }) => spans))
    found.set(label, {
      known: all.filter(({ spans }) => !isNotice.has(spans)),
      notices: all.filter(run => isNotice.has(run.spans) && !unbuilt.has(run.format)),
      hasHeadings: shown.has(taskHeadings),
    })
  }

  // Beside a known runner in any task, a linter's or a database's lines must not pass for a home-made harness.
  const elsewhere = [...found.values()].flatMap(({ known }) => known.map(run => ({ ...run, spans: [] })))
  const runs: ConsoleRun[][] = []
  for (const task of tasks()) {
    const { known = [], notices = [], hasHeadings = false } = found.get(task.label) ?? {}
    const homeMade = await readHomeMadeConsole(task.output, options, known.length > 0 ? known : elsewhere, script)
    const own = withOverruled(known, homeMade, task.output, options).concat(homeMade)
    runs.push(inProjects(own, task, hasHeadings ? taskRunners : []), notices)
  }
  return runs.flat()
}

/** A runner that could not load its files goes on to say that it found no tests. */
const hasBuildError = ({ cases }: ConsoleRun): boolean => cases.some(({ outcome }) => outcome === 'blind')

async function readSafely(reader: ConsoleReader, output: Output, options: ReadOptions): Promise<ConsoleRun[]> {
  try {
    return await reader.read(output, options)
  } catch (error) {
    return [unreadableRun('console', "A runner's output could not be read", error)]
  }
}
