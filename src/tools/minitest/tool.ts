import { loadErrorReader } from '../../read/console/load-error.js'
import type { Tool } from '../../read/tool.js'
import { rubyTests } from '../languages/ruby.js'
import { minitest } from './console.js'

/** Ruby itself dies of a test file that does not load, so minitest never begins. */
const loadError = loadErrorReader({
  format: 'minitest',
  opens: /^\S+:\d+:in [`'].* \((?:Load|Name|Syntax)Error\)$/,
  continues: /^\s/,
  shows: /(?:_test|\btest_\w+)\.rb:\d+:in [`']</,
  message: /^\S+ .*?': (.*)/,
  exitCode: 1,
})

export const minitestTool: Tool = {
  name: 'minitest',
  consoles: [minitest, loadError],
  calls: { program: /\b(?:rails|rake) test\b/, stopsEarly: / (?:-f|--fail-fast)\b/ },
  testFiles: { kinds: [rubyTests] },
  docs: {
    command: '`ruby test/x_test.rb --verbose`',
    notes: 'Unseen: skip reasons without `--verbose`. Causes of an error, which it does not print.',
    checked: '5.17',
  },
}
