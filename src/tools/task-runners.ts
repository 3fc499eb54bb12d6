// The tools that run other tools' tests, a project or a container at a time. They have no results of their own.
import type { TaskRunner } from '../read/monorepo/task-runner.js'

export const TASK_RUNNERS: TaskRunner[] = [
  {
    name: 'Turborepo',
    label: /^([^\s:]+:\S+): cache (?:hit|miss|bypass)/,
    selectsNothing: /^ ?(?:WARNING +)?No tasks were executed as part of this run/,
    heading: /^cache (?:(?<cached>hit)|miss|bypass)\b/,
    // On GitHub it is a group, or bare if the task failed.
    labelAbove: /^(?:::group::)?([^\s:]+:\S+)$/,
    closes: /^ Tasks: {4}\d/,
  },
  {
    name: 'Lerna',
    // Nx streams in the same way.
    label: /^([\w@/.-]+): (?:> \S+@\S* \S|\$ \S|yarn run v)/,
    selectsNothing: /^lerna \w+ (?:run )?No packages found with the lifecycle script/,
  },
  {
    name: 'Nx',
    label: /^> (?:nx run )?([\w@/.-]+):\S+$/,
    selectsNothing: /^ >? *NX {2,3}No (?:tasks were run|projects with .* were run)/,
    heading:
      /^(?:::group::\S+ )?> nx run (?<label>\S+)(?<cached> +\[(?:local cache|remote cache|existing outputs match))?/,
    closes: /^ NX {3}(?:Successfully ran|Running target)/,
  },
  { name: 'npm', heading: /^> (?<label>@?[^\s@]+)@\S* [\w:.-]+$/, headsAnyScript: true },
  {
    name: 'pnpm',
    label: /^([\w@/.-]+ [\w:.-]+)\$ /,
    selectsNothing: /^(?:No projects matched the filters|None of the selected packages has a )/,
  },
  { name: 'bun --filter', label: /^([\w@/.-]+ [\w:.-]+): Exited with code / },
  { name: 'Yarn', label: /^(\[[^\]\n]+\]): Process started/ },
  { name: 'concurrently', label: /^(\[[^\]\n]+\]) .* exited with code \w+$/ },
  { name: 'npm-run-all', label: /^(\[[^\]\n]+\]) > \S+@\S* \S/ },
  { name: 'Task', label: /^task: (\[[^\]\n]+\]) / },
  { name: 'Docker Compose', label: /^Attaching to ([\w., -]+)$/ },
  { name: 'docker build', label: /^(#\d+) \[[^\]\n]*\d\/\d+\] RUN / },
]
