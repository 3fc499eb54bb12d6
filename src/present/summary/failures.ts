import type { FailedCase, BlindCase } from '../../model/case.js'
import { REASONS } from '../../model/reasons.js'
import { namesPlace } from '../quotations.js'
import { casesIn, type Failure } from '../survey.js'
import type { Trouble } from '../trouble.js'
import { failuresLead, placeText } from '../wording/cases.js'
import { buildErrorsOf } from '../wording/causes.js'
import { explanationOf } from '../wording/explanation.js'
import { number, plural } from '../wording/numbers.js'
import { quotationTitle, quotationLines } from '../wording/quotations.js'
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

/** Each under its name and link. One that would repeat an earlier one's lines says so instead. */
function inFull(errors: Failure<FailedCase | BlindCase>[], page: Page): string {
  let before = ''
  const shown = errors.map(failure => {
    const { item, alike } = failure
    const explanation = codeBlock(explanationOf(item, page.context, MESSAGE_LINES))
    const isRepeat = explanation !== '' && explanation === before
    before = explanation
    // The link names the file.
    const isLinked = item.name !== '' && item.suite === page.context.locate(failure)?.file
    const name = caseName(isLinked ? { ...failure, item: { ...item, suite: '' } } : failure, page)
    const title = [
      `❌ ${item.outcome === 'blind' ? `${REASONS['not-built'].title}: ` : ''}**${name}**`,
      whereOf(failure, page),
      recordOf(failure),
      alike ? `and ${number(alike)} more with this message` : '',
      isRepeat ? 'the same error' : '',
    ]
    return blocks(title.filter(Boolean).join(' · '), isRepeat ? '' : explanation)
  })
  return blocks(...shown)
}

export const buildErrors = (page: Page): string =>
  inFull(buildErrorsOf(page.result, page.context).slice(0, page.room.failures), page)

/** Those that replace their cause, or the others, which follow its row. */
export function quotations(page: Page, replacing: boolean): string {
  const { result, context, room } = page
  const chosen = context.quotations.slice(0, room.failures).filter(each => each.replacesCause === replacing)
  return blocks(
    ...chosen.flatMap(quotation => {
      const where = namesPlace(quotation) && context.locate(quotation) ? whereOf(quotation, page) : ''
      return [
        `${replacing ? '❌ ' : ''}${quotationTitle(quotation, result, context)}:${where && ` ${where}`}`,
        codeBlock(quotationLines(quotation, context)),
      ]
    }),
  )
}

/** The failures: the first in full where they fail the run, the rest folded away. */
export function failures(page: Page): string {
  const { result, context, room } = page
  const { foremost } = context.survey
  // A regression lists the cases that broke, so one with no error to show would only be named twice.
  const areListed =
    result.judgement.reasons.includes('regressed') && foremost.every(({ item }) => !item.message && !item.trace)
  const first = failuresLead(result) && !areListed ? foremost.slice(0, room.failures) : []
  const rest = context.survey.failed.slice(first.length)
  const cells = (failure: Failure): string[] => [
    whereOf(failure, page),
    context.code(failure.item.message),
    recordOf(failure),
  ]
  const title = plural(casesIn(rest), first.length ? 'more failed case' : 'failed case')
  return blocks(
    inFull(first, page),
    rest.length ? details(title, caseTable(page, rest, room.detail, ['Where', 'Message', 'Record'], cells)) : '',
  )
}
