import { isRecord } from '../../../text/json.js'
import { isBlank, truthOf } from '../verdict-words.js'

/** A row's error as text, whether the script kept a string, a flag, the provider's object or a list. */
export function errorText(value: unknown): string | undefined {
  if (isBlank(value) || value === '[]' || truthOf(value) === false) return undefined
  if (truthOf(value)) return 'The row is marked as an error'
  if (typeof value === 'string') return value
  // The last attempt is the one that ended the case.
  if (Array.isArray(value)) return errorText(value.at(-1))
  if (!isRecord(value) || Object.values(value).every(isBlank)) return undefined

  const { name, message, stack, ...rest } = value
  if (typeof message !== 'string') return JSON.stringify(value)
  const others = Object.keys(rest).length > 0 && !('actual' in rest) ? ` ${JSON.stringify(rest)}` : ''
  return `${typeof name === 'string' ? `${name}: ` : ''}${message || errorText(stack) || ''}${others}`
}
