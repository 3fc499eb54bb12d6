import { countWhile } from '../../model/count-while.js'
import { groupBy } from '../../model/group-by.js'
import type { Line, Pipe } from '../../text/output.js'
import type { Preview } from '../../text/preview.js'
import type { Span } from './reader.js'

export const spanOf = ({ pipe, number }: Line): Span => ({ pipe, first: number, last: number })

export const covers = (span: Span, pipe: Span['pipe'], line: number): boolean =>
  span.pipe === pipe && span.first <= line && line <= span.last

/** Finds the items that have a span over a line, without a look at each: a monorepo prints thousands of runs. */
export function spanFinder<Item>(
  items: Item[],
  spansOf: (item: Item) => Span[],
): (pipe: Span['pipe'], line: number) => Item[] {
  const entries = items
    .flatMap(item => spansOf(item).map(span => ({ ...span, item, reach: span.last })))
    .sort((one, other) => one.first - other.first)
  const byPipe = groupBy(entries, ({ pipe }) => pipe)
  for (const sorted of byPipe.values()) sorted.reduce((reach, entry) => (entry.reach = Math.max(reach, entry.last)), 0)

  return (pipe, line) => {
    const sorted = byPipe.get(pipe) ?? []
    let low = countWhile(sorted, ({ first }) => first <= line)
    const found: Item[] = []
    for (let entry; (entry = sorted[--low]) && entry.reach >= line;) if (entry.last >= line) found.push(entry.item)
    return found
  }
}

export const withoutSpans = (pipe: Pipe, spans: Span[]): Pipe => ({
  *blocks() {
    for (const [block] of blocksOutside(pipe, spans)) yield block
  },
})

/** The pipe's text without the lines that known runners printed. `skips` is asked about blocks that have none of those. */
export function* blocksOutside(
  pipe: Pipe,
  spans: Span[],
  skips?: (preview: Preview) => boolean,
): Generator<[text: string, isAfterSpans: boolean]> {
  const ahead = spans.toSorted((one, other) => other.first - one.first)
  let number = 0
  function skipsWhole(preview: Preview): boolean {
    const end = number + preview.lineCount
    const { first = Infinity, last = Infinity } = ahead.findLast(span => span.last >= number) ?? {}
    const isSkipped = first >= end ? !!skips?.(preview) : first <= number && last >= end - 1
    if (isSkipped) number = end
    return isSkipped
  }
  for (const block of pipe.blocks(skipsWhole)) {
    let kept = ''
    let start = 0
    for (; start < block.length && ahead.length > 0; number++) {
      while ((ahead.at(-1)?.last ?? Infinity) < number) ahead.pop()
      if (ahead.length === 0) break
      const end = block.indexOf('\n', start) + 1
      if (number < (ahead.at(-1)?.first ?? Infinity)) kept += block.slice(start, end)
      start = end
    }
    if (kept) yield [kept, false]
    if (start < block.length) yield [block.slice(start), true]
  }
}
