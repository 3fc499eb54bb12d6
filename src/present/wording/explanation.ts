import type { BlindCase, FailedCase } from '../../model/case.js'
import { isLibraryFrame } from '../locate/library.js'
import type { Quoter } from '../quote.js'

/** pytest lists a test from its `def` down to the line that failed, which it marks. */
const FAILING_LINE = /^> {3,}\S/m
const BLANK_SOURCE_LINE = /^\s*\d+ ?\|\s*$/

/** A rule across the page, bare or around a title. One under a word of the source is shorter, or indented. */
const RULE = /^([_=⎯─-])(?: ?\1){9,}(?: ?$| .* \1{3,}$|\[\d+\/\d+\]\1$)/
/** pytest marks each line of the error itself. */
const ERROR_MARK = /^E(?= {3}|$)/gm

const isNoise = (line: string): boolean => isLibraryFrame(line) || BLANK_SOURCE_LINE.test(line) || RULE.test(line)

/** The indent stays, since the lines below an assertion point into it. */
const unmarked = (text: string): string => (/^E {3}/m.test(text) ? text.replace(ERROR_MARK, ' ') : text)

/** Why a case failed: its message, then what the trace adds to it apart from other people's frames. */
export function explanationOf(found: FailedCase | BlindCase, { lines }: Quoter, maxLines: number): string[] {
  const [message, trace] = [unmarked(found.message), unmarked(found.trace ?? '')]
  const [opening = ''] = trace.trimStart().split('\n', 1)
  const [gist = ''] = message.trim().split('\n', 1)
  if (opening && opening.includes(gist)) return lines(trace, maxLines, line => !isNoise(line))

  const said = lines(message, maxLines, line => !isNoise(line))
  const isSaid = (line: string): boolean =>
    said.some(each => each.length > 3 && (line.endsWith(each.trim()) || each.endsWith(line)))
  const fromFailure = trace.slice(Math.max(0, trace.search(FAILING_LINE)))
  const room = maxLines - said.length
  return room > 0 ? [...said, ...lines(fromFailure, room, line => !isNoise(line) && !isSaid(line.trim()))] : said
}
