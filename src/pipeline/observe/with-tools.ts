import type { ReadOptions } from '../../read/reading.js'
import { TOOLS } from '../../tools/index.js'
import { TASK_RUNNERS } from '../../tools/task-runners.js'

/** The engines and stages know no tool. This is where they are handed the list. */
export const withTools = <Given>(settings: Given): Given & Pick<ReadOptions, 'tools' | 'taskRunners' | 'formats'> => ({
  ...settings,
  tools: TOOLS,
  taskRunners: TASK_RUNNERS,
  formats: async () => (await import('./formats.js')).formats,
})
