import type { Tool } from '../../read/tool.js'
import { minitest } from './console.js'
import { rubyTests } from '../languages/ruby.js'

export const minitestTool: Tool = {
  name: 'minitest',
  consoles: [minitest],
  calls: { program: /\b(?:rails|rake) test\b/, stopsEarly: / (?:-f|--fail-fast)\b/ },
  testFiles: { kinds: [rubyTests] },
  docs: {
    command: '`ruby test/x_test.rb --verbose`',
    notes: 'Unseen: skip reasons without `--verbose`. Causes of an error, which it does not print.',
    checked: '5.17',
  },
}
