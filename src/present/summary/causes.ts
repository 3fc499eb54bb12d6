import { isFailing, REASONS } from '../../model/reasons.js'
import type { Cause } from '../../model/result.js'
import { codeSpan } from '../quote.js'
import { causesBesideErrors, evidenceOf, remediesOf } from '../wording/causes.js'
import { number } from '../wording/numbers.js'
import { blocks, leftOut, table } from './markdown.js'
import type { Page } from './page.js'

const MOST_OF_A_REASON = 10

function causeTable({ result, context, room }: Page, areFailing: boolean): string {
  const groups = causesBesideErrors(result, context).filter(([{ reason }]) => isFailing(reason) === areFailing)
  // Every reason keeps a row, however many files or jobs share another.
  const shown = groups.flatMap(causes => causes.slice(0, Math.min(MOST_OF_A_REASON, room.rows)))
  const said = new Set<string>()
  const isNew = (remedy: string): boolean => !said.has(remedy) && !!said.add(remedy)
  const row = (cause: Cause): string[] => [
    `${isFailing(cause.reason) ? '❌&nbsp;' : ''}**${REASONS[cause.reason].title}**`,
    cause.cases ? number(cause.cases) : '',
    codeSpan(evidenceOf(cause, context)),
    remediesOf(cause, result, context).filter(isNew).join('<br>'),
  ]
  const rest = leftOut(groups.flat().length - shown.length, shown.length)
  return blocks(table(['Why', 'Cases', 'Evidence', 'What to do'], shown.map(row)), rest)
}

/** Reasons that fail the run although no case says so. */
export const failingCauses = (page: Page): string => causeTable(page, true)

export function blindCauses(page: Page): string {
  const causes = causeTable(page, false)
  return causes && blocks(page.result.judgement.verdict === 'blind' ? '' : '### ⚠️ What this run could not see', causes)
}
