import { lines } from '../../text/output.js'
import type { ConsoleRun } from '../console/reader.js'
import { spanFinder } from '../console/span.js'
import type { ReadCase } from '../reading.js'
import type { TaskOutput } from './task-outputs.js'
import { projectOf } from './prefixes.js'

const TURBO_STATUS = /^cache (hit|miss|bypass)\b/
const NX_HEADING = /^(?:::group::\S+ )?> nx run (\S+)( +\[(?:local cache|remote cache|existing outputs match))?/
const NPM_HEADING = /^> (@?[^\s@]+)@\S* [\w:.-]+$/
/** As pnpm, Vitest and pytest print it. */
const DIRECTORY = /^(?:> \S+@\S* \S+| RUN {2}v\S+|rootdir:) \S*[\\/]([^\s\\/]+)$/
const END = /^(?:::endgroup::| Tasks: {4}\d| NX {3}(?:Successfully ran|Running target))/
/** A cached build says nothing of how old a test report is. */
const TEST_TASK = /:.*(?:test|spec|e2e|eval|coverage|unit|integration)/i

export const taskHeadings = {
  signature: /^(?:cache (?:hit|miss|bypass)\b|(?:::group::\S+ )?> nx run |> @?[^\s@]+@\S* \S)/,
}

/** The lines of stdout under one task's heading. */
interface Task {
  label: string
  tool: 'Turborepo' | 'Nx' | 'npm'
  isCached: boolean
  /** The last part of its working directory, where the log shows that. */
  directory?: string
  first: number
  last: number
}

/** Puts its project before each suite's name, and marks the runs that a cache replayed. */
export function inProjects(runs: ConsoleRun[], own: TaskOutput, hasHeadings: boolean): ConsoleRun[] {
  const tasks = hasHeadings ? tasksOf(own) : []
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
  return placed.concat(
    [...silent].map(task => ({
      format: task.tool,
      cases: [],
      finished: true,
      spans: [],
      cachedFolders: foldersOf(task),
    })),
  )
}

/** The tools do not say which folder a task owns. It is mostly named for its project, as `shared-ui` or `shared/ui`. */
function foldersOf({ label, directory }: Task): string[] {
  const name = projectOf(label).replace(/.*\//, '')
  return [...new Set([name, name.replaceAll('-', '/'), directory ?? name])]
}

function tasksOf({ label, output }: TaskOutput): Task[] {
  const tasks: Task[] = []
  let open: Task | undefined
  let before = ''
  for (const { text, number } of lines(output, ['stdout'])) {
    let match
    let next: Pick<Task, 'label' | 'tool' | 'isCached'> | undefined
    if ((match = TURBO_STATUS.exec(text))) {
      // On GitHub a task's label stands above its lines: as a group, or bare if the task failed.
      const heading = label || /^(?:::group::)?([^\s:]+:\S+)$/.exec(before)?.[1]
      if (heading) next = { label: heading, tool: 'Turborepo', isCached: match[1] === 'hit' }
    } else if ((match = NX_HEADING.exec(text))) {
      next = { label: match[1] ?? '', tool: 'Nx', isCached: match[2] !== undefined }
    } else if ((match = NPM_HEADING.exec(text)) && (!open || open.tool === 'npm')) {
      next = { label: match[1] ?? '', tool: 'npm', isCached: false }
    }
    if (open && (next ?? (open.tool !== 'npm' && END.test(text)))) {
      open.last = number
      open = undefined
    }
    if (next) tasks.push((open = { ...next, first: number, last: Infinity }))
    if (open?.isCached) open.directory ??= DIRECTORY.exec(text)?.[1]
    before = text
  }
  // npm prints its heading for a lone package too.
  const packages = new Set(tasks.filter(({ tool }) => tool === 'npm').map(task => task.label))
  return packages.size > 1 ? tasks : tasks.filter(({ tool }) => tool !== 'npm')
}

function inProject(cases: ReadCase[], name: string): ReadCase[] {
  if (!name) return cases
  return cases.map(({ suite, ...found }) => ({
    ...found,
    suite: suite ? `${name}: ${suite}` : name,
    project: { name, suite },
  }))
}
