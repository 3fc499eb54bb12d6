import { parseJson } from '../../text/json.js'
import { Unreadable } from '../../model/unreadable.js'

const PIECE_BYTES = 64 * 1024

/** Decodes a piece at a time, so that a large file is never in memory twice. */
function* filledLines(bytes: Buffer, encoding: string): Generator<[line: string, number: number]> {
  const decoder = new TextDecoder(encoding)
  let open = ''
  let number = 0
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const stream = start + PIECE_BYTES < bytes.length
    const lines = decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream }).split('\n')
    lines[0] = open + (lines[0] ?? '')
    open = stream ? (lines.pop() ?? '') : ''
    for (const line of lines) {
      number++
      const trimmed = line.trim()
      if (trimmed) yield [trimmed, number]
    }
  }
}

/** A tool's own words between the rows arrive as strings. Part of a row does not. */
function parseRow(line: string, number: number): unknown {
  if (!line.startsWith('{') && !line.endsWith('}')) return line
  try {
    return parseJson(line)
  } catch {
    throw new Unreadable(`line ${number} is not valid JSON: cut short or corrupt`)
  }
}

/** The rows, if the file starts with one whole object on a line and goes on after it. */
export function jsonLines(bytes: Buffer, encoding: string): Iterable<unknown> | undefined {
  const [first, second] = filledLines(bytes, encoding)
  if (!first || !second || !first[0].startsWith('{') || !first[0].endsWith('}') || /^[,\]}]/.test(second[0]))
    return undefined
  return {
    *[Symbol.iterator]() {
      for (const [line, number] of filledLines(bytes, encoding)) yield parseRow(line, number)
    },
  }
}
