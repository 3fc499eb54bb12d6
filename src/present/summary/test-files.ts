import { plural } from '../wording/numbers.js'
import { fileCountOf, skippedEverywhere } from '../wording/test-files.js'
import { blocks, bullets, cappedTable, details, leftOut, type Fold } from './markdown.js'
import type { Page } from './page.js'

/** A longer list is folded away. */
const MOST_IN_VIEW = 10

/** On a pass, the tip shares this line. */
export function testFiles({ result }: Page): string {
  const isTipDue = result.isUnguarded && result.judgement.verdict === 'pass'
  const tip = isTipDue ? '_Nothing here would notice a suite that shrinks. `baseline: cache` would._' : ''
  return [fileCountOf(result)?.sentence, tip].filter(Boolean).join(' ')
}

export function filesNotRun({ result, context, room }: Page): Fold[] {
  const { notRun = [] } = fileCountOf(result) ?? {}
  if (!notRun.length) return []
  const shown = notRun.slice(0, room.detail).map(path => context.code(path, 300))
  const body = blocks(bullets(shown), leftOut(notRun.length - shown.length, shown.length))
  return [{ title: `${plural(notRun.length, 'test file')} with nothing measured`, body }]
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
