import { isFailing, REASONS } from '../model/reasons.js'
import { isLetThrough, type Result } from '../model/result.js'
import type { Context } from './context.js'
import { headlineWithReasons } from './headline.js'
import { namesPlace, type Quotation } from './quotations.js'
import { defuseCommands } from './quote.js'
import { FOREMOST } from './survey.js'
import type { Trouble } from './trouble.js'
import { nameOf } from './wording/cases.js'
import {
  evidenceOf,
  remediesOf,
  titleOf,
  buildErrorsOf,
  causesBesideErrors,
  type LikeCauses,
} from './wording/causes.js'
import { explanationOf } from './wording/explanation.js'
import { number } from './wording/numbers.js'
import { quotationLines, quotationTitle } from './wording/quotations.js'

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

/** A quotation has up to twenty lines of 300 characters. */
const QUOTED_LENGTH = 2500

function ofCauses([cause, ...others]: LikeCauses, result: Result, context: Context): Annotation {
  const { reason, allowed } = cause
  const lines = [
    // The log shows an annotation's message without its title.
    `${REASONS[reason].title}: ${evidenceOf(cause, context)}`,
    others.length ? `And ${number(others.length)} more like it.` : '',
    remediesOf(cause, result, context).join(' '),
  ]
  return {
    level: allowed ? 'notice' : isFailing(reason) || reason === 'not-built' ? 'error' : 'warning',
    title: titleOf([cause, ...others]),
    message: lines.filter(Boolean).join('\n'),
  }
}

function ofQuotation(quotation: Quotation, result: Result, context: Context): Annotation {
  const { kind, cause } = quotation
  const quoted = quotationLines(quotation, context)
  while (quoted.join('\n').length > QUOTED_LENGTH) quoted.splice(kind === 'end' ? 0 : -1, 1)
  return {
    level: 'error',
    title: titleOf([cause]),
    message: [`${quotationTitle(quotation, result, context)}:`, ...quoted].join('\n'),
    ...(namesPlace(quotation) && context.locate(quotation)),
  }
}

/** A cause that stands on a line of the repository is marked there. */
function ofPlaced(causes: LikeCauses, result: Result, context: Context): Annotation[] {
  const placed = causes.filter(({ place }) => place && context.redact(place.file) === place.file).slice(0, FOREMOST)
  if (!placed.length) return [ofCauses(causes, result, context)]
  return placed.map(cause => ({
    ...ofCauses([cause], result, context),
    ...(!cause.allowed && { level: 'error' }),
    ...cause.place,
  }))
}

function ofTrouble(trouble: Trouble, result: Result, context: Context): Annotation {
  const name = nameOf(trouble, result, context)
  const isFailure = trouble.item.outcome === 'failed'
  const opening = `${isFailure ? 'Failed' : REASONS['not-built'].title}: ${name}`
  return {
    level: !isFailure || result.judgement.verdict === 'fail' ? 'error' : 'warning',
    title: context.line(isFailure ? name : opening, TITLE_LENGTH),
    message: [opening, ...explanationOf(trouble.item, context, MESSAGE_LINES)].join('\n'),
    ...context.locate(trouble),
  }
}

/** The headline, then one for each reason, each build error and each of the first failures, unless it `isDone`. */
export function annotationsOf(
  result: Result,
  context: Context,
  maxFailures: number,
  isDone: (trouble: Trouble) => boolean = () => false,
): Annotation[] {
  const unbuilt = buildErrorsOf(result, context)
  const failures = result.observations[0].drill ? [] : context.survey.failed.slice(0, maxFailures)
  const annotations: Annotation[] = [
    // A step keeps ten of each level, and the command's own errors and warnings came first.
    {
      level: 'notice',
      title: context.line(result.name, TITLE_LENGTH) || 'measured-gate',
      message: headlineWithReasons(result),
    },
    ...causesBesideErrors(result, context).flatMap(causes => ofPlaced(causes, result, context)),
    ...context.quotations
      .filter(each => (each.replacesCause || each.kind === 'errors') && !isDone(each))
      .map(each => ofQuotation(each, result, context)),
    ...[...unbuilt, ...failures].filter(each => !isDone(each)).map(each => ofTrouble(each, result, context)),
  ]
  return annotations.map(each => ({
    ...each,
    level: each.level === 'error' && isLetThrough(result) ? 'warning' : each.level,
    title: defuseCommands(each.title),
    message: defuseCommands(each.message),
  }))
}
