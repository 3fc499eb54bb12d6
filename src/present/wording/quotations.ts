import { REASONS } from '../../model/reasons.js'
import type { Result } from '../../model/result.js'
import type { Context } from '../context.js'
import type { Quotation } from '../quotations.js'
import { legOf } from './cases.js'
import { tidyLines } from './explanation.js'
import { endingOf } from './runs.js'

const QUOTED_LINES = 20

/** What the lines are. Where they replace a cause, that comes first. The leg's name is set as code. */
export function quotationTitle(quotation: Quotation, { observations: [own] }: Result, context: Context): string {
  const { kind, from, cause, replacesCause } = quotation
  const leg = from === own ? '' : context.code(legOf(from))
  const log = `the log${leg && ` of ${leg}`}`
  const source = kind === 'errors' ? `From ${log}` : `The end of ${log}`
  if (!replacesCause || !from.run) return source
  if (cause.reason === 'not-built') return `${REASONS['not-built'].title}. ${source}`
  const when = cause.reason === 'empty' ? ' before any result' : ', and no case accounts for it'
  return `The command ended with ${endingOf(from.run.ending, context)}${when}. ${source}`
}

/** The lines, after the words that gave the cause if they lack them. */
export function quotationLines(
  { item: { trace = '' }, from, cause, replacesCause }: Quotation,
  context: Context,
): string[] {
  const words = cause.reason === 'not-built' ? cause.evidence : from.run?.otherCause
  const isMissing = replacesCause && !!words && !trace.includes(words.trim())
  return [...(isMissing ? [context.line(words, 300)] : []), ...tidyLines(trace, context, QUOTED_LINES)]
}
