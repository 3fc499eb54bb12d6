import { named } from '../../read/junit/habits.js'
import type { Tool } from '../../read/tool.js'
import { promptfooConsole } from './console.js'
import { joinOutputs } from './join-reports.js'
import { promptfooMissingKey } from './missing-key.js'
import { promptfooJson, promptfooJsonLines } from './report.js'

export const promptfooTool: Tool = {
  name: 'promptfoo',
  consoles: [promptfooConsole, promptfooMissingKey],
  formats: [promptfooJson, promptfooJsonLines],
  junit: {
    signed: {
      wrote: named('promptfoo'),
      hint: "promptfoo's JUnit report drops causes, so a dead judge looks like a wrong answer. `-o results.json` keeps them.",
    },
    lostCause: /^Evaluation error$/,
  },
  joinReports: joinOutputs,
}
