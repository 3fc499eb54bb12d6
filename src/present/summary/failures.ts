import type { FailedCase, BlindCase } from '../../model/case.js'
import { REASONS } from '../../model/reasons.js'
import { casesIn, type Failure } from '../survey.js'
import type { Trouble } from '../trouble.js'
import { failuresLead, placeText } from '../wording/cases.js'
import { buildErrorsOf, quotationTitle, quotationLines } from '../wording/causes.js'
import { explanationOf } from '../wording/explanation.js'
import { number, plural } from '../wording/numbers.js'
import { recordOf } from '../wording/trend.js'
import { caseName, caseTable } from './case-lists.js'
import { blocks, codeBlock, details } from './markdown.js'
import type { Page } from './page.js'

const MESSAGE_LINES = 12

/** A link to the line, or the runner's own words for it where the repository has no such file. */
function whereOf(failure: Trouble, { context }: Page): string {
  const place = context.locate(failure)
  const { file, line, suite } = failure.item
  if (!place) return file && (line || file !== suite) ? context.code(placeText({ file, line })) : ''
  const [text, link] = [context.code(placeText(place), 300), context.linkTo(place)]
  return link ? `[${text}](${link})` : text
}

function inFull(failure: Failure<FailedCase | BlindCase>, page: Page): string {
  const title = [
    `❌ ${failure.item.outcome === 'blind' ? `${REASONS['not-built'].title}: ` : ''}**${caseName(failure, page)}**`,
    whereOf(failure, page),
    recordOf(failure),
    failure.alike ? `and ${number(failure.alike)} more with this message` : '',
  ]
  return blocks(title.filter(Boolean).join(' · '), codeBlock(explanationOf(failure.item, page.context, MESSAGE_LINES)))
}

export const buildErrors = (page: Page): string =>
  blocks(
    ...buildErrorsOf(page.result, page.context)
      .slice(0, page.room.failures)
      .map(error => inFull(error, page)),
  )

export function quotations(page: Page): string {
  const { result, context, room } = page
  return blocks(
    ...context.quotations.slice(0, room.failures).flatMap(quotation => {
      const where = quotation.kind === 'errors' && context.locate(quotation) ? whereOf(quotation, page) : ''
      return [
        `**${quotationTitle(quotation, result, context)}**${where && ` · ${where}`}`,
        codeBlock(quotationLines(quotation, context)),
      ]
    }),
  )
}

/** The failures: the first in full where they fail the run, the rest folded away. */
export function failures(page: Page): string {
  const { result, context, room } = page
  const first = failuresLead(result) ? context.survey.foremost.slice(0, room.failures) : []
  const rest = context.survey.failed.slice(first.length)
  const cells = (failure: Failure): string[] => [
    whereOf(failure, page),
    context.code(failure.item.message),
    recordOf(failure),
  ]
  const title = plural(casesIn(rest), first.length ? 'more failed case' : 'failed case')
  return blocks(
    ...first.map(failure => inFull(failure, page)),
    rest.length ? details(title, caseTable(page, rest, room.detail, ['Where', 'Message', 'Record'], cells)) : '',
  )
}
