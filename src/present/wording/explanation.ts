import type { FailedCase } from '../../model/case.js'
import { isLibraryFrame } from '../locate/library.js'
import type { Quoter } from '../quote.js'

/** pytest lists a test from its `def` down to the line that failed, which it marks. */
const FAILING_LINE = /^> {3,}\S/m
const BLANK_SOURCE_LINE = /^\s*\d+ ?\|\s*$/

const isNoise = (line: string): boolean => isLibraryFrame(line) || BLANK_SOURCE_LINE.test(line)

/** Why a case failed: its message, then what the trace adds to it apart from other people's frames. */
export function explanationOf({ message, trace = '' }: FailedCase, { lines }: Quoter, maxLines: number): string[] {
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
