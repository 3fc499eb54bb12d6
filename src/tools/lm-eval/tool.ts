import type { Tool } from '../../read/tool.js'
import { joinSamples } from './join-samples.js'
import { lmEvalResults } from './results.js'
import { lmEvalSamples } from './samples.js'

export const lmEvalTool: Tool = {
  name: 'lm-evaluation-harness',
  formats: [lmEvalResults, lmEvalSamples],
  joinReports: joinSamples,
}
