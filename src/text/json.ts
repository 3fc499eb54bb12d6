import { Unreadable } from '../model/unreadable.js'

export type JsonRecord = Partial<Record<string, unknown>>

export const isRecord = (value: unknown): value is JsonRecord =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The objects in a list. Anything else has none. */
export const records = (value: unknown): JsonRecord[] => (Array.isArray(value) ? value.filter(isRecord) : [])

/** The strings in a list. Anything else has none. */
export const strings = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter(item => typeof item === 'string') : []

export const stringOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

export const numberOf = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isFinite(value) ? value : undefined

/** Follows a path of keys through nested objects. */
export const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value)

const STRING_OR_BARE_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*"?)|-?\b(?:NaN|Infinity)\b/gs

/** Python writes bare `NaN` and `Infinity`, which become null. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    try {
      return JSON.parse(text.replace(STRING_OR_BARE_NUMBER, (_, string?: string) => string ?? 'null'))
    } catch (error) {
      // The engine's own message quotes a few characters, which could be half a secret.
      const position = /position \d+/.exec(String(error))
      throw new Unreadable(`it is not valid JSON: cut short or corrupt${position ? ` at ${position[0]}` : ''}`)
    }
  }
}
