import type { ReadOptions } from '../../read/reading.js'
import { TOOLS } from '../../tools/index.js'

/** The engines and stages know no tool. This is where they are handed the list. */
export const withTools = <Given>(settings: Given): Given & Pick<ReadOptions, 'tools' | 'formats'> => ({
  ...settings,
  tools: TOOLS,
  formats: async () => (await import('./formats.js')).formats,
})
