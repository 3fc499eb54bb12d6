import type { Tool } from '../../read/tool.js'
import { ava } from './console.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'
import { avaFinder } from './test-files.js'

export const avaTool: Tool = {
  name: 'AVA',
  consoles: [ava],
  gaveUp: /^ {2}[✘✖] (?:Couldn’t find any (?:files to test|matching tests)|Based on your configuration, )/,
  calls: { program: /(?<![\w.-])ava(?![\w.-])/ },
  testFiles: { kinds: [javascriptTests], hasTitledSuites: true, finder: avaFinder },
  focus: { syntax: javascriptMarkers, reach: 'file' },
  docs: { command: '`ava`', notes: 'Unseen: skip reasons.', checked: '7.0 and 8.6' },
}
