import { readDocument } from '../../src/read/reports/read-document.js'
import { OPTIONS } from './options.js'

/** Reads a report as the gate does, telling its format from its content. Takes bytes, text or a JSON value. */
export async function readReport(content) {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array
  const [reading] = await readDocument(Buffer.from(isRaw ? content : JSON.stringify(content)), OPTIONS)
  return reading
}

export const asLines = rows => rows.map(row => `${JSON.stringify(row)}\n`).join('')

export const outcomes = ({ cases }) => cases.map(({ outcome }) => outcome)
