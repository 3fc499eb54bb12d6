import type { Format } from '../format.js'
import { deepevalJson, deepevalLink } from '../../tools/deepeval/report.js'
import { evaliteJson } from '../../tools/evalite/report.js'
import { inspectArchive } from '../../tools/inspect/archive.js'
import { inspectIndex, inspectJson } from '../../tools/inspect/log.js'
import { jestJson } from '../../tools/jest/json.js'
import { lmEvalResults } from '../../tools/lm-eval/results.js'
import { lmEvalSamples } from '../../tools/lm-eval/samples.js'
import { openaiEvalsLog } from '../../tools/openai-evals/log.js'
import { promptfooJson, promptfooJsonLines } from '../../tools/promptfoo/report.js'
import { sweBenchJson } from '../../tools/swe-bench/report.js'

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
