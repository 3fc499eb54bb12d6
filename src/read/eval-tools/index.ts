import type { Format } from '../format.js'
import { deepevalJson, deepevalLink } from './deepeval.js'
import { evaliteJson } from './evalite/report.js'
import { inspectArchive } from './inspect/archive.js'
import { inspectIndex, inspectJson } from './inspect/log.js'
import { jestJson } from './jest-json.js'
import { lmEvalResults } from './lm-eval/results.js'
import { lmEvalSamples } from './lm-eval/samples.js'
import { openaiEvalsLog } from './openai-evals.js'
import { promptfooJson, promptfooJsonLines } from './promptfoo/report.js'
import { sweBenchJson } from './swe-bench.js'

export const formats: Format[] = [
  jestJson,
  promptfooJson,
  promptfooJsonLines,
  evaliteJson,
  inspectJson,
  inspectArchive,
  inspectIndex,
  deepevalJson,
  deepevalLink,
  lmEvalResults,
  lmEvalSamples,
  sweBenchJson,
  openaiEvalsLog,
]
