import { casesIn, entriesOf } from '../survey.js'
import { changedCases, changesOf, movedCounters } from '../wording/changes.js'
import { plural } from '../wording/numbers.js'
import { stayedGreen } from '../wording/runs.js'
import { caseTable } from './case-lists.js'
import { blocks, cappedTable, details } from './markdown.js'
import type { Page } from './page.js'

/** Each required piece of evidence with what was seen, those that do not hold first. */
export function proofs({ result: { observations }, context, room }: Page): string {
  const all = observations.flatMap(each => each.proofs).sort((a, b) => Number(a.holds) - Number(b.holds))
  return cappedTable(['Required', 'Result', 'What was seen'], all, room.rows, ({ setting, line, holds, detail }) => [
    context.code(`${setting}: ${line}`),
    holds ? '✅ holds' : '⚠️ does not hold',
    context.prose(detail),
  ])
}

export function greenUnderDrill(page: Page): string {
  const green = stayedGreen(page.result.observations[0])
  if (!green.length) return ''
  const title = `${plural(casesIn(green), 'case')} stayed green while the provider was down`
  return details(title, caseTable(page, green, Math.min(page.room.rows, 100)), page.result.judgement.blocks)
}

export function baseline(page: Page): string {
  const { result, context, room } = page
  const changes = changesOf(result, context)
  if (!result.comparison?.compared) return changes
  const value = (counter?: number | string | boolean): string =>
    counter === undefined ? 'absent' : context.code(String(counter))
  const lists = blocks(
    ...changedCases(result.comparison).map(([kind, cases]) =>
      blocks(
        `**${plural(cases.length, 'case')} ${kind}**`,
        caseTable(page, entriesOf(cases, result.observations[0]), room.detail),
      ),
    ),
    cappedTable(['Counter', 'Before', 'Now'], movedCounters(result), room.detail, ({ name, before, after }) => [
      context.code(name),
      value(before),
      value(after),
    ]),
  )
  return blocks(
    changes,
    lists && details('What changed since the baseline', lists, result.judgement.reasons.includes('shrunk')),
  )
}
