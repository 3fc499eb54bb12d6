import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { EOL } from 'node:os'
import { error, info, notice, setOutput, warning } from '@actions/core'
import type { Result } from '../model/result.js'
import { wasAnnotated } from '../present/annotated-before.js'
import { annotationsOf } from '../present/annotations.js'
import type { Context } from '../present/context.js'
import { outputsOf } from '../present/outputs.js'
import { renderSummary } from '../present/summary/summary.js'
import { FOREMOST } from '../present/survey.js'
import { renderLog } from '../present/terminal.js'

/** One byte more, and the runner drops the whole summary, the command's part included. */
const SUMMARY_BYTES = 1024 * 1024
/** A code fence or HTML that the command left open would swallow what follows, so the gate's part then goes first. */
const MAY_STAY_OPEN = /```|~~~|<[a-z!?]|^\$\$/im
const NEWLINE = 0x0a
const ANNOTATE = { error, warning, notice }

function appendSummary(result: Result, context: Context): void {
  const path = process.env.GITHUB_STEP_SUMMARY
  if (!path) throw new Error('GITHUB_STEP_SUMMARY is not set')
  const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0
  const gap = used ? '\n\n' : ''
  const summary = renderSummary(result, context, SUMMARY_BYTES - used - gap.length)
  if (!summary) throw new Error("the command used up the step's 1 MiB")
  const own = used ? readFileSync(path) : Buffer.alloc(0)
  if (!MAY_STAY_OPEN.test(own.toString())) appendFileSync(path, gap + summary)
  // In place, so that a full disk does not leave the file empty.
  else writeFileSync(path, Buffer.concat([Buffer.from(summary + gap), own]), { flag: 'r+' })
}

/** The command may have left its last output without a line break, which the runner accepts. */
function endLastLine(path: string | undefined): void {
  if (path && existsSync(path) && statSync(path).size && readFileSync(path).at(-1) !== NEWLINE)
    appendFileSync(path, EOL)
}

export const showError = (title: string, message: string): void => error(message, { title: `measured-gate: ${title}` })

/** Outputs come first: after a cancel the runner allows only a few seconds. */
export function showInStep(result: Result, context: Context): void {
  endLastLine(process.env.GITHUB_OUTPUT)
  for (const [name, value] of Object.entries(outputsOf(result))) setOutput(name, value)
  try {
    appendSummary(result, context)
  } catch (cause) {
    warning(`The job summary was not written: ${context.line((cause as Error).message, 300)}`)
  }
  info(renderLog(result, context))
  const annotations = annotationsOf(result, context, FOREMOST, trouble => wasAnnotated(trouble, result, context))
  for (const { level, message, title, file, line } of annotations) {
    ANNOTATE[level](message, { title, file, startLine: line })
  }
}
