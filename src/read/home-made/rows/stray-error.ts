import { isRecord, strings, type JsonRecord } from '../../../text/json.js'
import { isCaughtError, PROVIDERS_WORDS, readsAsError } from '../error-words.js'
import type { Cell } from './cells.js'
import { errorText } from './error-text.js'

/** What was asked or wanted may be any text, and an error that was tried again ended nothing. */
const NO_ENDING =
  /expect|want|gold|truth|reference|target|input|question|prompt|query|context|name|title|description|retr|attempt|first|tool/i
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

/** An error that stands in place of a list of rows, or a provider's refusal among the run's warnings. */
export function errorBeside(record: JsonRecord): Cell<string> | undefined {
  for (const [key, own] of Object.entries(record)) {
    if (NO_ENDING.test(key)) continue
    const value = /^warnings$/i.test(key)
      ? strings(own).find(text => PROVIDERS_WORDS.test(text))
      : typeof own === 'string' && readsAsError(own) && own
    if (value && !/retry|retried/i.test(value)) return { key, value }
  }
  return undefined
}
