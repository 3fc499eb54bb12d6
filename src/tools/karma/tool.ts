import type { Tool } from '../../read/tool.js'
import { karma } from './console.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const karmaTool: Tool = {
  name: 'Karma',
  consoles: [karma],
  gaveUp: /^\d\d \d\d \d{4} [\d:.]{12}:ERROR \[config\]: /,
  calls: { program: /\bkarma\b|\bng test\b/ },
  testFiles: { kinds: [javascriptTests], hasTitledSuites: true },
  focus: { syntax: javascriptMarkers, reach: 'run', countsSkips: true },
  docs: {
    command: '`karma start --single-run`',
    notes: 'Each browser counts. The specs that `fit` left out are skipped. Unseen: skip reasons.',
    checked: '6.4',
  },
}
