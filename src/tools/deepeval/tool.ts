import { headOf, causeIn, type BlindCause } from '../../classify/cause.js'
import type { Tool } from '../../read/tool.js'
import { deepevalJson, deepevalLink } from './report.js'

const METRICS = /\bMetrics: .*? \(score: None, threshold: .*?, error: (.*)/

/** It asserts on metrics whose judge threw. One metric with a score that fell short makes it a real failure. */
function causeOfJudge(statement: string[]): BlindCause | undefined {
  if (statement.some(line => /\(score: -?\d/.test(line))) return undefined
  for (const line of statement) {
    const error = METRICS.exec(headOf(line))?.[1]
    if (error !== undefined) return { reason: causeIn([error])?.reason ?? 'no-score', evidence: line }
  }
  return undefined
}

export const deepevalTool: Tool = {
  name: 'DeepEval',
  formats: [deepevalJson, deepevalLink],
  hiddenCause: { sign: '(score: None, ', causeIn: causeOfJudge },
}
