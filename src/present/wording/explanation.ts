import type { BlindCase, FailedCase } from '../../model/case.js'
import { isLibraryFrame, isLibraryPath } from '../locate/library.js'
import type { Quoter } from '../quote.js'

/** pytest lists a function from its `def` down to the line that failed, which it marks. */
const FAILING_LINE = /^> {3,}\S/
/** pytest marks each line of the error itself. */
const ERROR_MARK = /^E(?= {3}|$)/
/** What pytest puts between two functions of a trace. */
const FRAME_BREAK = /^(?:_ ){10}/
/** A Python frame that its source follows, indented. */
const PYTHON_FRAME = /^(?:\S.*:\d+: in \S+|\s+File ".*", line \d+, in \S+)$/
const BLANK_SOURCE_LINE = /^\s*\d+ ?\|\s*$/
/** A rule across the page, bare or around a title. One under a word of the source is indented. */
const RULE = /^([_=⎯─!-])(?: ?\1){9,200}(?: ?$| .{1,200} \1{3,200}$|\[\d+\/\d+\]\1$)/

const isNoise = (line: string): boolean => isLibraryFrame(line) || BLANK_SOURCE_LINE.test(line) || RULE.test(line)

/** Without the listings above each failing line, Python's own frames and their source, or the marks. */
function withoutPythonNoise(text: string): string {
  if (!/^E {3}|^> {3}|: in \S+$|, in \S+$/m.test(text)) return text
  const kept: string[] = []
  let listingStart: number | undefined = 0
  let frameIndent = Infinity
  for (const line of text.split('\n')) {
    if (line.search(/\S|$/) > frameIndent) continue
    const isForeign = PYTHON_FRAME.test(line) && (isLibraryPath(line) || line.includes('<frozen '))
    frameIndent = isForeign ? line.search(/\S/) : Infinity
    if (isForeign) continue
    if (FAILING_LINE.test(line) && listingStart !== undefined) kept.length = listingStart
    if (FRAME_BREAK.test(line)) listingStart = kept.length
    else if (FAILING_LINE.test(line) || ERROR_MARK.test(line)) listingStart = undefined
    // The indent stays, since the lines below an error point into it.
    kept.push(line.replace(ERROR_MARK, ' '))
  }
  return kept.join('\n')
}

export const tidyLines = (text: string, { lines }: Quoter, maxLines: number): string[] =>
  lines(withoutPythonNoise(text), maxLines, line => !isNoise(line))

/** Why a case failed: its message, then what the trace adds to it apart from other people's frames. */
export function explanationOf(
  { message, trace = '' }: FailedCase | BlindCase,
  quoter: Quoter,
  maxLines: number,
): string[] {
  const [opening = ''] = trace.trimStart().split('\n', 1)
  const [gist = ''] = message.trim().split('\n', 1)
  if (opening && opening.includes(gist)) return tidyLines(trace, quoter, maxLines)
  // A Python syntax error opens with its place, and ends with what is wrong.
  if (/^File ".*", line \d+$/.test(gist) && trace.includes(gist))
    return tidyLines(trace.slice(trace.lastIndexOf('\n', trace.lastIndexOf(gist)) + 1), quoter, maxLines)

  const said = tidyLines(message, quoter, maxLines)
  const isSaid = (line: string): boolean =>
    said.some(each => each.length > 3 && (line.endsWith(each.trim()) || each.endsWith(line)))
  const room = maxLines - said.length
  const isNew = (line: string): boolean => !isNoise(line) && !isSaid(line.trim())
  return room > 0 ? [...said, ...quoter.lines(withoutPythonNoise(trace), room, isNew)] : said
}
