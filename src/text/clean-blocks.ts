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
        if (open.length <= LIMITS.lineLength) open += piece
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

/** Cuts between words, since half a secret could no longer be redacted. */
function capped(line: string): string {
  if (line.length <= LIMITS.lineLength) return line
  return line.slice(0, Math.max(0, line.lastIndexOf(' ', LIMITS.lineLength)))
}

function cleaned(block: string): string {
  const plain = block.includes('\x1b') ? block.replace(ESCAPE_SEQUENCE, '') : block
  return plain.includes('\r') ? plain.replace(/\r+\n?/g, '\n') : plain
}
