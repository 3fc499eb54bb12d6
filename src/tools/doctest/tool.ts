import type { Tool } from '../../read/tool.js'

export const doctestTool: Tool = {
  name: 'doctest',
  // Its header counts assertions.
  junit: { total: ({ attributes }) => ('doctest_version' in attributes ? 0 : undefined) },
}
