import { appendFileSync, statSync } from 'node:fs'
import { error, info, notice, setOutput, warning } from '@actions/core'
import type { Result } from '../model/result.js'
import { annotationsOf } from '../present/annotations.js'
import type { Context } from '../present/context.js'
import { outputsOf } from '../present/outputs.js'
import { renderSummary } from '../present/summary/summary.js'
import { FOREMOST } from '../present/survey.js'
import { renderLog } from '../present/terminal.js'

/** One byte more, and the runner drops the whole summary, the command's part included. */
const SUMMARY_BYTES = 1024 * 1024
const ANNOTATE = { error, warning, notice }

function appendSummary(result: Result, context: Context): void {
  const path = process.env.GITHUB_STEP_SUMMARY
  if (!path) throw new Error('GITHUB_STEP_SUMMARY is not set')
  const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0
  const gap = used ? '\n\n' : ''
  const summary = renderSummary(result, context, SUMMARY_BYTES - used - gap.length)
  if (!summary) throw new Error("the command used up the step's 1 MiB")
  appendFileSync(path, gap + summary)
}

/** Outputs come first: after a cancel the runner allows only a few seconds. */
export function showInStep(result: Result, context: Context): void {
  for (const [name, value] of Object.entries(outputsOf(result))) setOutput(name, value)
  try {
    appendSummary(result, context)
  } catch (cause) {
    warning(`The job summary was not written: ${context.line((cause as Error).message, 300)}`)
  }
  info(renderLog(result, context))
  for (const { level, message, title, file, line } of annotationsOf(result, context, FOREMOST)) {
    ANNOTATE[level](message, { title, file, startLine: line })
  }
}
