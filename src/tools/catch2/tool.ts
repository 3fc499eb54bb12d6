import type { Tool } from '../../read/tool.js'

export const catch2Tool: Tool = {
  name: 'Catch2',
  // Its header counts assertions.
  junit: { total: ({ attributes }) => (attributes.hostname === 'tbd' ? 0 : undefined) },
}
