const HEAD_BYTES = 200

/** Scripts also print what services and models answered, and `{"status": "ok"}` is no result. */
export const SAYS_RESULT =
  /"(?:(?:is_|num_|n_)?(?:pass|passed|passes|correct|resolved|solved)"\s*:\s*(?:true|false|null|\d|\[)|(?:pass|fail)(?:ed)?"\s*[,}\n])/i

/** A row may have a `level` too, such as `hard`. */
const LOG_RECORD =
  /"(?:level|levelname|severity|log\.level)": ?(?:[1-6]0\b|"(?:trace|debug|verbose|info|notice|warn|warning|error|fatal|critical)")/i

/** The dots and letters that a script prints as it goes, and a progress bar that the row overwrites. */
// eslint-disable-next-line no-control-regex
const PROGRESS = /^(?:[^\n]*\r(?:\x1b\[\d?K)?|[.*FEsS]+ ?)(?=\{ ?")/

/** A document over several lines opens and closes at the margin. Those of one line each are the rows of one more. */
export function* documentsIn(bytes: Buffer): Generator<Buffer> {
  const rows: Buffer[] = []
  for (let start = 0, end: number, brace = -1; start < bytes.length; start = end) {
    end = lineEnd(bytes, start)
    if (brace < start) brace = bytes.indexOf(0x7b, start) >>> 0
    if (brace > start && brace < end)
      start += PROGRESS.exec(bytes.toString('latin1', start, Math.min(end, brace + 3)))?.[0].length ?? 0
    if (bytes[start] !== 0x7b && bytes[start] !== 0x5b) continue

    const head = bytes.toString('latin1', start, Math.min(end, start + HEAD_BYTES))
    if (goesOn(bytes, head, end)) {
      end = documentEnd(bytes, end, head.startsWith('{') ? /^\}(?!,)/ : /^\}?\](?!,)/)
      yield bytes.subarray(start, end)
    } else if (/^\[(?:\{"|\]\s*$)/.test(head)) {
      yield bytes.subarray(start, end)
    } else if (
      /^\{ ?"/.test(head) &&
      (!LOG_RECORD.test(head) || SAYS_RESULT.test(bytes.toString('latin1', start, end)))
    ) {
      const last = rows.at(-1)
      // Lines that follow each other stay one slice, so a large file of rows is not copied.
      if (last && last.byteOffset + last.length === bytes.byteOffset + start)
        rows[rows.length - 1] = bytes.subarray(start - last.length, end)
      else rows.push(bytes.subarray(start, end))
    }
  }
  const [only, second] = rows
  if (only) yield second ? Buffer.concat(rows) : only
}

/** Whether a pipe's only document lacks its last line. */
export const isCutShort = (document: Buffer): boolean =>
  !/(?:^|\n)[^\s].*[}\]]\s*$|\n[}\]]\s*$/.test(document.toString('latin1', Math.max(0, document.length - HEAD_BYTES)))

const goesOn = (bytes: Buffer, head: string, end: number): boolean =>
  /^(?:\[\s*\{|[{[])\s*$/.test(head) ||
  (/^\[?\{"/.test(head) && bytes[end] === 0x20 && /[,[{]\s*$/.test(bytes.toString('latin1', end - 4, end)))

const lineEnd = (bytes: Buffer, from: number): number => bytes.indexOf(0x0a, from) + 1 || bytes.length

/** Just after the first closer at the margin, or after the last indented line if the next is no part of the document. */
function documentEnd(bytes: Buffer, from: number, closer: RegExp): number {
  for (let start = from; start < bytes.length; start = lineEnd(bytes, start)) {
    const closed = closer.exec(bytes.toString('latin1', start, start + 3))?.[0]
    // Without a newline of its own, the next command's output follows at once.
    if (closed) return start + closed.length
    if (!' \t\r\n"{}[],'.includes(String.fromCharCode(bytes[start] ?? 0))) return start
  }
  return bytes.length
}
