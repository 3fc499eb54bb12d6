import type { Tool } from '../../read/tool.js'
import { ava } from './console.js'

export const avaTool: Tool = {
  name: 'AVA',
  consoles: [ava],
  gaveUp: /^ {2}[✘✖] (?:Couldn’t find any (?:files to test|matching tests)|Based on your configuration, )/,
  calls: { program: /(?<![\w.-])ava(?![\w.-])/ },
  docs: { command: '`ava`', notes: 'Unseen: the tests that `.only` left out. Skip reasons.', checked: '7.0 and 8.6' },
}
