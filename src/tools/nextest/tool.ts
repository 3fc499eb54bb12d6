import type { Tool } from '../../read/tool.js'
import { nextest } from './console.js'
import { nextestJunit } from './junit.js'

export const nextestTool: Tool = {
  name: 'nextest',
  consoles: [nextest],
  usualReports: '**/target/nextest/*/*.xml',
  junit: nextestJunit,
  calls: { program: /\bnextest\b/, filters: / (?:-E|--filterset|--filter-expr|--partition|--skip)\b/ },
  docs: {
    command: '`cargo nextest run --no-fail-fast`',
    notes: 'Unseen: why a test was skipped, so a bare name filter may miss `min-measured-fraction`: use `-E`.',
    checked: '0.9.132 and 0.9.100; the default filter from source',
  },
}
