import { lines } from '../../text/output.js'
import { endedRun, type ConsoleRun } from '../console/reader.js'
import { spanFinder } from '../console/span.js'
import type { ReadCase } from '../reading.js'
import { projectOf } from './prefixes.js'
import type { TaskOutput } from './task-outputs.js'
import { lineOfAny, type TaskRunner } from './task-runner.js'

/** As pnpm, Vitest and pytest print it. */
const DIRECTORY = /^(?:> \S+@\S* \S+| RUN {2}v\S+|rootdir:) \S*[\\/]([^\s\\/]+)$/
/** A cached build says nothing of how old a test report is. */
const TEST_TASK = /:.*(?:test|spec|e2e|eval|coverage|unit|integration)/i

/** The lines of stdout under one task's heading. */
interface ProjectTask {
  label: string
  runner: TaskRunner
  isCached: boolean
  /** The last part of its working directory, where the log shows that. */
  directory?: string
  first: number
  last: number
}

/** Puts its project before each suite's name, and marks the runs that a cache replayed. */
export function inProjects(runs: ConsoleRun[], own: TaskOutput, runners: TaskRunner[]): ConsoleRun[] {
  const tasks = runners.length ? tasksOf(own, runners) : []
  const silent = new Set(tasks.filter(({ isCached, label }) => isCached && TEST_TASK.test(label)))
  const tasksAt = spanFinder(tasks, ({ first, last }) => [{ pipe: 'stdout', first, last }])
  const placed = runs.map((run): ConsoleRun => {
    const end = run.spans.find(({ pipe }) => pipe === 'stdout')?.last ?? -1
    const task = tasksAt('stdout', end).at(-1)
    if (task) silent.delete(task)
    const project = projectOf(own.label || (task?.label ?? ''))
    const cached = task?.isCached && { cachedFolders: foldersOf(task) }
    return { ...run, cases: inProject(run.cases, project), ...cached }
  })
  return placed.concat([...silent].map(task => endedRun(task.runner.name, [], { cachedFolders: foldersOf(task) })))
}

/** The tools do not say which folder a task owns. It is mostly named for its project, as `shared-ui` or `shared/ui`. */
function foldersOf({ label, directory }: ProjectTask): string[] {
  const name = projectOf(label).replace(/.*\//, '')
  return [...new Set([name, name.replaceAll('-', '/'), directory ?? name])]
}

function tasksOf({ label: prefix, output }: TaskOutput, runners: TaskRunner[]): ProjectTask[] {
  const closes = lineOfAny(runners, 'closes')
  const tasks: ProjectTask[] = []
  let open: ProjectTask | undefined
  let before = ''
  for (const { text, number } of lines(output, ['stdout'])) {
    const isInTask = open && !open.runner.headsAnyScript
    const runner = runners.find(({ heading, headsAnyScript }) => heading?.test(text) && !(headsAnyScript && isInTask))
    const { label = prefix || runner?.labelAbove?.exec(before)?.[1], cached } =
      runner?.heading?.exec(text)?.groups ?? {}
    const next = runner && label ? { label, runner, isCached: cached !== undefined } : undefined
    if (open && (next ?? (isInTask && (text.startsWith('::endgroup::') || closes.test(text))))) {
      open.last = number
      open = undefined
    }
    if (next) tasks.push((open = { ...next, first: number, last: Infinity }))
    if (open?.isCached) open.directory ??= DIRECTORY.exec(text)?.[1]
    before = text
  }
  const packages = new Set(tasks.filter(({ runner }) => runner.headsAnyScript).map(task => task.label))
  return packages.size > 1 ? tasks : tasks.filter(({ runner }) => !runner.headsAnyScript)
}

function inProject(cases: ReadCase[], name: string): ReadCase[] {
  if (!name) return cases
  return cases.map(({ suite, ...found }) => ({
    ...found,
    suite: suite ? `${name}: ${suite}` : name,
    project: { name, suite },
  }))
}
