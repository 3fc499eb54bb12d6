import { StringDecoder } from 'node:string_decoder'
import { LIMITS } from '../model/limits.js'

/** Colours and cursor moves, links and titles, and the short forms. Node's own stripper can match across lines. */
// eslint-disable-next-line no-control-regex
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g

/** Decodes a pipe's bytes into blocks of whole lines, capped in length and free of colours and carriage returns. */
export function* cleanBlocks(chunks: Iterable<Buffer>): Generator<string> {
  const decoder = new StringDecoder()
  let open = ''
  for (const chunk of chunks) {
    // Pieces of this size can hold an over-long line only at their start, which spares a search for one.
    let block = ''
    for (let start = 0; start < chunk.length; start += LIMITS.lineLength) {
      const piece = decoder.write(chunk.subarray(start, start + LIMITS.lineLength))
      const firstEnd = piece.indexOf('\n')
      if (firstEnd < 0) {
        open += piece
        if (open.length <= LIMITS.lineLength) continue
        // A progress bar redraws itself with carriage returns, and may go on for long before a result overwrites it.
        const redrawn = open.lastIndexOf('\r') + 1
        block += capped(open.slice(0, redrawn))
        open = open.slice(redrawn, redrawn + LIMITS.lineLength + 1)
        continue
      }
      const lastEnd = piece.lastIndexOf('\n')
      block += capped(open + piece.slice(0, firstEnd)) + piece.slice(firstEnd, lastEnd + 1)
      open = piece.slice(lastEnd + 1)
    }
    if (block) yield cleaned(block)
  }
  if (open) yield cleaned(`${capped(open)}\n`)
}

const capped = (text: string): string =>
  text.length <= LIMITS.lineLength ? text : text.split('\r').map(cutBetweenWords).join('\r')

/** Half a secret could no longer be redacted. With no space to cut at, any character that keys do not hold will do. */
function cutBetweenWords(line: string): string {
  if (line.length <= LIMITS.lineLength) return line
  const head = line.slice(0, LIMITS.lineLength + 1)
  return (/^.*(?=[ \t])/s.exec(head) ?? /^.*(?=[^\w+/=.~-])/su.exec(head))?.[0] ?? ''
}

export function cleaned(block: string): string {
  const plain = block.includes('\x1b') ? block.replace(ESCAPE_SEQUENCE, '') : block
  return plain.includes('\r') ? plain.replace(/\r+\n?/g, '\n') : plain
}
