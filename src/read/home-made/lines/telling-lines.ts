import type { Pipe } from '../../console/output.js'
import type { Span } from '../../console/reader.js'
import { FAIL_MARKS, PASS_MARKS, SKIP_MARKS } from '../verdict-words.js'

const MARKS = [...(PASS_MARKS + FAIL_MARKS + SKIP_MARKS).matchAll(/./gu)].map(([mark]) => mark.slice(-1)).join('')

/** Some part of every line that can be a result, a counter or the start of a document. It runs over all of the output. */
const TELLING = new RegExp(
  [
    /[Pp]ass|PASS|[Ff]ail|FAIL|[Ss]kip|SKIP|\bok\b|\bOk\b|\bOK\b|ERROR|TIMEOUT|\. error|orrect|olved|ucce|clean|good|green|Status|Result/
      .source,
    /[\s([]\d+ ?\/ ?\d+(?![\d/])/.source,
    /\n[ \t]*(?:[{[]\s*\n|\{"|\[[{\]]|Running \d|Evaluating \d|(?:[-*] )?[A-Za-z][\w .-]{0,60}(?:: [\w.]+)?[:=][ \t]*[-$]?\d[\d,.]*[%,; \t\n])/
      .source,
    `[${MARKS}]`,
  ].join('|'),
  'g',
)

/** Hands over each telling line outside `spans`, and the lines after it for as long as `take` asks for them. */
export function tellingLines(
  pipe: Pipe,
  spans: Span[],
  take: (line: string, isAfterBlank: boolean, isAfterSpans: boolean) => boolean,
): void {
  let wantsNext = false
  let endedBlank = true
  for (const [block, isAfterSpans] of blocksOutside(pipe, spans)) {
    const text = `\n${block}`
    // `end` is the newline before the lines that are still to be read.
    for (let end = 0; end < text.length - 1;) {
      let start = end + 1
      if (!wantsNext) {
        TELLING.lastIndex = end
        const match = TELLING.exec(text)
        if (!match) break
        start = text.lastIndexOf('\n', match.index) + 1
      }
      end = text.indexOf('\n', start)
      // A slice would keep its whole block in memory, where a joined string is a copy.
      wantsNext = take(
        ` ${text.slice(start, end)}`.slice(1),
        start > 1 ? text[start - 2] === '\n' : endedBlank,
        isAfterSpans,
      )
    }
    endedBlank = text.endsWith('\n\n')
  }
}

/** The pipe's text without the lines that known runners printed. */
function* blocksOutside(pipe: Pipe, spans: Span[]): Generator<[text: string, isAfterSpans: boolean]> {
  const ahead = spans.toSorted((one, other) => other.first - one.first)
  let number = 0
  for (const block of pipe.blocks()) {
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
