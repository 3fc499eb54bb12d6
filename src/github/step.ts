import { appendFileSync } from 'node:fs'
import * as core from '@actions/core'
import type { Result } from '../model/result.js'
import { annotationsOf } from '../present/annotations.js'
import type { Context } from '../present/context.js'
import { outputsOf } from '../present/outputs.js'
import { renderSummary } from '../present/summary/summary.js'

export function showInStep(result: Result, context: Context): void {
  for (const [name, value] of Object.entries(outputsOf(result))) core.setOutput(name, value)
  appendFileSync(process.env.GITHUB_STEP_SUMMARY ?? '', renderSummary(result, context, 1024 * 1024))
  for (const { level, message, title } of annotationsOf(result, context, 10)) core[level](message, { title })
}
