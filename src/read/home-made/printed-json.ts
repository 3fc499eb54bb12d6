import { LIMITS } from '../../model/limits.js'
import { Unreadable } from '../../model/unreadable.js'
import type { Pipe } from '../../text/output.js'
import { holdsTests } from '../contents.js'
import type { Reading, ReadOptions } from '../reading.js'
import { readDocument } from '../reports/read-document.js'
import { Ambiguous } from './rows/cells.js'
import { isNumberedRow } from './rows/row-reader.js'

const MOST_DOCUMENTS = 1000
const HEAD_BYTES = 200
const LOG_RECORD = /"(?:level|levelname|severity|log\.level)": ?/
/** Scripts also print what services and models answered, and `{"status": "ok"}` is no result. */
const SAYS_RESULT =
  /"(?:(?:is_|num_|n_)?(?:pass|passed|correct|resolved|solved)"\s*:\s*(?:true|false|null|\d|\[)|(?:pass|fail)(?:ed)?"\s*[,}])/i

/** What the JSON on stdout says: one document, several among log lines, or one on each line. */
export async function readPrintedJson(stdout: Pipe, options: ReadOptions): Promise<Reading[]> {
  const readings: Reading[] = []
  const printed = stdout.raw?.() ?? Buffer.alloc(0)
  for (const document of documentsIn(printed)) {
    const saysResult = SAYS_RESULT.test(document.toString('latin1', 0, LIMITS.lineLength * 64))
    try {
      for (const reading of (await readDocument(document, options)).filter(holdsTests)) {
        const isDescribed = Object.keys(options.fields).length > 0
        const isResult =
          !reading.homeMade ||
          saysResult ||
          isDescribed ||
          reading.cases.filter(found => found.name && !isNumberedRow(found)).length > 1
        readings.push(isResult ? reading : { ...reading, cases: [], findings: [], hints: [] })
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      const isCut =
        document.length === printed.length &&
        !/(?:^|\n)[^\s].*[}\]]\s*$|\n[}\]]\s*$/.test(
          document.toString('latin1', Math.max(0, document.length - HEAD_BYTES)),
        )
      if (!saysResult && !isCut && !(error instanceof Ambiguous) && !options.fields.pass && !options.fields.score)
        continue
      const evidence = `The JSON on stdout could not be read: ${error.message}`
      readings.push({
        format: 'JSON',
        cases: [],
        findings: [{ reason: 'unreadable-report', evidence }],
        homeMade: true,
      })
    }
  }
  return readings
}

/** A document over several lines opens and closes at the margin. Those of one line each are the rows of one more. */
function documentsIn(bytes: Buffer): Buffer[] {
  const documents: Buffer[] = []
  const rows: Buffer[] = []
  for (let start = 0; start < bytes.length && documents.length < MOST_DOCUMENTS;) {
    let end = lineEnd(bytes, start)
    const opener = bytes[start] === 0x7b || bytes[start] === 0x5b
    const head = opener ? bytes.toString('latin1', start, Math.min(end, start + HEAD_BYTES)) : ''
    if (
      /^(?:\[\s*\{|[{[])\s*$/.test(head) ||
      (/^\[?\{"/.test(head) &&
        /[,[{]\s*$/.test(bytes.toString('latin1', Math.max(start, end - 4), end)) &&
        bytes[end] === 0x20)
    ) {
      end = closingLineEnd(bytes, end, head.startsWith('{') ? /^\}(?!,)/ : /^\}?\](?!,)/)
      documents.push(bytes.subarray(start, end))
    } else if (/^\[(?:\{"|\]\s*$)/.test(head)) {
      documents.push(bytes.subarray(start, end))
    } else if (/^\{ ?"/.test(head) && !LOG_RECORD.test(head)) {
      const last = rows.at(-1)
      // Lines that follow each other stay one slice, so a large file of rows is not copied.
      if (last && last.byteOffset + last.length === bytes.byteOffset + start)
        rows[rows.length - 1] = bytes.subarray(start - last.length, end)
      else rows.push(bytes.subarray(start, end))
    }
    start = end
  }
  const [only, second] = rows
  return only ? [...documents, second ? Buffer.concat(rows) : only] : documents
}

const lineEnd = (bytes: Buffer, from: number): number => bytes.indexOf(0x0a, from) + 1 || bytes.length

/** The end of the first line that closes at the margin, or of the last indented one if the next line is no part of it. */
function closingLineEnd(bytes: Buffer, from: number, closer: RegExp): number {
  let start = from
  while (start < bytes.length && !closer.test(bytes.toString('latin1', start, start + 2))) {
    if (!' \t\r\n"{}[],'.includes(String.fromCharCode(bytes[start] ?? 0))) return start
    start = lineEnd(bytes, start)
  }
  return lineEnd(bytes, start)
}
