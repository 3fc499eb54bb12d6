import { LIMITS } from '../../../model/limits.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { Output, PipeName } from '../../../text/output.js'
import { unreadableRun } from '../../console/reader.js'
import { holdsTests } from '../../contents.js'
import type { Reading, ReadOptions } from '../../reading.js'
import { readDocument } from '../../reports/read-document.js'
import { Ambiguous } from '../rows/cells.js'
import { isNumberedRow } from '../rows/row-reader.js'
import { documentsIn, isCutShort, SAYS_RESULT } from './documents.js'

/** A log may hold any number of documents. Past this many, only those with a key for a verdict are parsed. */
const ALWAYS_PARSED = 1000
const HAS_VERDICT_KEY = /(?:pass|passed|failed|ok|success|solved|correct|match|status|verdict|outcome|score)s?"\s*:/i

interface PrintedReading {
  reading: Reading
  saysResult: boolean
}

/** What the JSON on a pipe says: one document, several among log lines, or one on each line. */
export async function readPrintedJson(output: Output, pipe: PipeName, options: ReadOptions): Promise<Reading[]> {
  const bytes = output[pipe].raw?.() ?? Buffer.alloc(0)
  const printed: PrintedReading[] = []
  let seen = 0
  for (const document of documentsIn(bytes)) {
    const text = document.toString('latin1')
    const saysResult = SAYS_RESULT.test(text)
    // Logs and errors go to stderr, so a document there must say that it is a result.
    if (!saysResult && (pipe === 'stderr' || (++seen > ALWAYS_PARSED && !HAS_VERDICT_KEY.test(text)))) continue
    try {
      for (const reading of (await readDocument(document, options)).filter(holdsTests))
        if (saysResult || seen <= ALWAYS_PARSED || reading.cases.length > 0) printed.push({ reading, saysResult })
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      const { pass, score } = options.fields
      const isCut = document.length === bytes.length && isCutShort(document)
      if (saysResult || isCut || error instanceof Ambiguous || (pass ?? score))
        printed.push({ reading: unreadable(error, pipe), saysResult: true })
    }
    if (printed.length > LIMITS.reportFiles)
      throw new Unreadable(`it holds more than ${LIMITS.reportFiles} JSON documents`)
  }
  const isDescribed = Object.keys(options.fields).length > 0
  return withRowsJoined(printed).map(({ reading, saysResult }) =>
    !reading.homeMade || saysResult || isDescribed || namedIn(reading) > 1
      ? reading
      : { ...reading, cases: [], findings: [], hints: [] },
  )
}

const namedIn = ({ cases }: Reading): number => cases.filter(found => found.name && !isNumberedRow(found)).length

const unreadable = (error: Unreadable, pipe: PipeName): Reading => ({
  ...unreadableRun('JSON', `The JSON on ${pipe} could not be read`, error),
  homeMade: true,
})

/** A script that prints a document for each case made one run, and not a run for each. */
function withRowsJoined(printed: PrintedReading[]): PrintedReading[] {
  const isRow = ({ reading }: PrintedReading): boolean =>
    reading.homeMade === true && reading.cases.length === 1 && namedIn(reading) === 1 && !reading.findings?.length
  const rows = printed.filter(isRow)
  const [first, second] = rows
  if (!first || !second) return printed
  const { format, detail, isToolsOwn } = first.reading
  const reading = { format, detail, isToolsOwn, homeMade: true, cases: rows.flatMap(row => row.reading.cases) }
  return [{ reading, saysResult: rows.some(row => row.saysResult) }, ...printed.filter(other => !isRow(other))]
}
