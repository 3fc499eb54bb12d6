import { isFailing, REASONS } from '../model/reasons.js'
import type { Cause, Result } from '../model/result.js'
import type { Context } from './context.js'
import { headlineWithReasons } from './headline.js'
import { defuseCommands } from './quote.js'
import type { Failure } from './survey.js'
import { nameOf } from './wording/cases.js'
import { causesByReason, evidenceOf, remediesOf, titleOf } from './wording/causes.js'
import { explanationOf } from './wording/explanation.js'
import { number } from './wording/numbers.js'

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  title: string
  message: string
  file?: string
  line?: number
}

/** With the name and the longest lines, this stays within the 4,096 characters that the runner keeps. */
const MESSAGE_LINES = 10
/** The API's limit. */
const TITLE_LENGTH = 255

function ofCauses([cause, ...others]: [Cause, ...Cause[]], result: Result, context: Context): Annotation {
  const { reason, allowed } = cause
  const lines = [
    // The log shows an annotation's message without its title.
    `${REASONS[reason].title}: ${evidenceOf(cause, context)}`,
    others.length ? `And ${number(others.length)} more like it.` : '',
    remediesOf(cause, result, context).join(' '),
  ]
  return {
    level: isFailing(reason) ? 'error' : allowed ? 'notice' : 'warning',
    title: titleOf([cause, ...others]),
    message: lines.filter(Boolean).join('\n'),
  }
}

function ofFailure(failure: Failure, result: Result, context: Context): Annotation {
  const name = nameOf(failure, result, context)
  return {
    level: result.judgement.verdict === 'fail' ? 'error' : 'warning',
    title: context.line(name, TITLE_LENGTH),
    message: [`Failed: ${name}`, ...explanationOf(failure.item, context, MESSAGE_LINES)].join('\n'),
    ...context.locate(failure),
  }
}

/** The headline, then one for each reason, then one for each of the first failures. */
export function annotationsOf(result: Result, context: Context, maxFailures: number): Annotation[] {
  const failures = result.observations[0].drill ? [] : context.survey.failed.slice(0, maxFailures)
  const annotations: Annotation[] = [
    // A step keeps ten of each level, and the command's own errors and warnings came first.
    {
      level: 'notice',
      title: context.line(result.name, TITLE_LENGTH) || 'measured-gate',
      message: headlineWithReasons(result),
    },
    ...causesByReason(result).map(causes => ofCauses(causes, result, context)),
    ...failures.map(failure => ofFailure(failure, result, context)),
  ]
  return annotations.map(each => ({
    ...each,
    title: defuseCommands(each.title),
    message: defuseCommands(each.message),
  }))
}
