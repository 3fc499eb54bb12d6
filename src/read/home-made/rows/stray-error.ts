import { isRecord, type JsonRecord } from '../../../text/json.js'
import { isCaughtError } from '../error-words.js'
import type { Cell } from './cells.js'
import { errorText } from './error-text.js'

/** What was asked or wanted may be any text, and an error that was tried again ended nothing. */
const NO_ENDING =
  /expect|want|gold|truth|reference|target|input|question|prompt|query|context|name|retr|attempt|first|tool/i
const NAMES_AN_ERROR = /(?:errors?|exception)(?:.?(?:message|msg|reason|details?|text))?$/i

/** The error of a row that did not pass, under a key that is not known, up to one level down. */
export function strayErrorIn(record: JsonRecord, prefix = ''): Cell<string> | undefined {
  for (const [own, value] of Object.entries(record)) {
    if (NO_ENDING.test(own)) continue
    const key = prefix + own
    const isError = NAMES_AN_ERROR.test(own)
      ? typeof value === 'string' || typeof value === 'object'
      : typeof value === 'string' && isCaughtError(value)
    const text = isError && errorText(value)
    if (text) return { key, value: text }
    const inner = !prefix && isRecord(value) && strayErrorIn(value, `${key}.`)
    if (inner) return inner
  }
  return undefined
}
