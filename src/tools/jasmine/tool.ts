import type { Tool } from '../../read/tool.js'
import { NOT_RUN } from './before-all.js'
import { jasmine } from './console.js'
import { javascriptMarkers, javascriptTests } from '../languages/javascript.js'

export const jasmineTool: Tool = {
  name: 'Jasmine',
  consoles: [jasmine],
  junit: { lostCause: NOT_RUN },
  calls: { program: /\bjasmine\b/, stopsEarly: / --fail-fast\b(?!=false)/ },
  testFiles: { kinds: [javascriptTests], hasTitledSuites: true },
  focus: { syntax: javascriptMarkers },
  docs: { command: '`jasmine`', notes: '`fit` and `fdescribe` are `focused`.', checked: '7.1' },
}
