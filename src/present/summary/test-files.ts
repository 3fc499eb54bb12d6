import { plural } from '../wording/numbers.js'
import { fileCountOf, skippedEverywhere } from '../wording/test-files.js'
import { blocks, bullets, cappedTable, details, leftOut } from './markdown.js'
import type { Page } from './page.js'

/** A longer list is folded away. */
const MOST_IN_VIEW = 10

export function testFiles({ result, context, room }: Page): string {
  const counted = fileCountOf(result)
  if (!counted?.notRun.length) return counted?.sentence ?? ''
  const { sentence, notRun } = counted
  const shown = notRun.slice(0, room.detail).map(path => context.code(path, 300))
  const list = blocks(bullets(shown), leftOut(notRun.length - shown.length, shown.length))
  const title = `${plural(notRun.length, 'test file')} with nothing measured`
  return blocks(sentence, details(title, list, notRun.length <= MOST_IN_VIEW))
}

export function skippedInEveryLeg({ result, context, room }: Page): string {
  const skipped = skippedEverywhere(result.observations)
  if (!skipped.length) return ''
  const rows = cappedTable(['Test', 'Why'], skipped, room.detail, ({ item }) => [
    context.code([item.suite, item.name].filter(Boolean).join(' › '), 300),
    context.code(item.message ?? ''),
  ])
  return details(`${plural(skipped.length, 'test')} that every leg skipped`, rows, skipped.length <= MOST_IN_VIEW)
}

export const guardTip = ({ result }: Page): string =>
  result.isUnguarded && result.judgement.verdict === 'pass'
    ? '<sub>Nothing here would notice a suite that shrinks. `baseline: cache` would.</sub>'
    : ''
