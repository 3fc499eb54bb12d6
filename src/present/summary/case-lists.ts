import type { BlindCase, SkippedCase } from '../../model/case.js'
import { REASONS } from '../../model/reasons.js'
import { codeSpan } from '../quote.js'
import { casesIn, type Entry } from '../survey.js'
import { nameOf } from '../wording/cases.js'
import { buildErrorsOf } from '../wording/causes.js'
import { NAMED } from '../wording/notes.js'
import { plural } from '../wording/numbers.js'
import { blocks, bullets, leftOut, table, type Fold } from './markdown.js'
import type { Page } from './page.js'

export const caseName = (entry: Entry, { result, context }: Page): string => nameOf(entry, result, context, codeSpan)

/** A row for each of the first cases, with the columns that `cells` adds after the name. */
export function caseTable<Row extends Entry>(
  page: Page,
  entries: Row[],
  most: number,
  headers: string[] = [],
  cells: (entry: Row) => string[] = () => [],
): string {
  const shown = entries.slice(0, most)
  const rows = shown.map(entry => [caseName(entry, page), ...cells(entry)])
  const list = headers.length ? table(['Case', ...headers], rows) : bullets(rows.flat())
  return blocks(list, leftOut(casesIn(entries) - casesIn(shown), shown.length))
}

/** The folded lists of cases that did not simply pass or fail. */
export function caseLists(page: Page): Fold[] {
  const { context, room } = page
  const { blind, skipped, flaky, assertionFree } = context.survey
  const isWorthListing = (entries: Entry[]): boolean => entries.some(({ item }) => item.name || item.suite)
  const why = ({ item }: Entry<BlindCase>): string[] => [REASONS[item.reason].title, context.code(item.message)]
  const whySkipped = ({ item }: Entry<SkippedCase>): string[] => [context.code(item.message ?? '')]
  const list = <Row extends Entry>(
    entries: Row[],
    noun: string,
    headers?: string[],
    cells?: (entry: Row) => string[],
  ): Fold[] =>
    isWorthListing(entries)
      ? [{ title: plural(casesIn(entries), noun), body: caseTable(page, entries, room.detail, headers, cells) }]
      : []
  const unasserted = list(assertionFree.length > NAMED ? assertionFree : [], 'case')
  return [
    ...list(
      buildErrorsOf(page.result, context).length === blind.length ? [] : blind,
      'blind case',
      ['Why', 'Evidence'],
      why,
    ),
    ...list(skipped, 'skipped case', ['Why'], whySkipped),
    // The notes name the first few.
    ...list(flaky.length > NAMED ? flaky : [], 'flaky case'),
    ...unasserted.map(fold => ({ ...fold, title: `${fold.title} with no assertion` })),
  ]
}
