import type { Share } from '../model/share.js'
import { closest } from './closest.js'
import { WrongValue } from './setting-error.js'

/** One entry a line. Blank lines and `#` comments are left out. */
export const entries = (text: string): string[] =>
  text
    .split(/\r?\n/)
    .map(line => line.trim())
    .filter(line => line && !/^#(?:\s|$)/.test(line))

/** As `entries`, and a line of bare words may also be separated by commas. */
export const words = (text: string): string[] =>
  entries(text).flatMap(line =>
    /^[\w./*!-]+(?:\s*,\s*[\w./*!-]*)+$/.test(line) ? line.split(/\s*,\s*/).filter(Boolean) : line,
  )

/** Splits `key: rest` at its first colon. */
export function keyAndRest(line: string): [key: string, rest: string | undefined] {
  const colon = line.indexOf(':')
  return colon < 0 ? [line, undefined] : [line.slice(0, colon).trim(), line.slice(colon + 1).trim()]
}

export function oneOf<Name extends string>(text: string, names: readonly Name[]): Name {
  const found = names.find(name => name === text.toLowerCase())
  if (found) return found
  const near = closest(text, names)
  throw new WrongValue(text, near ? `Did you mean "${near}"?` : `Use one of: ${names.join(', ')}.`)
}

export function wholeNumber(text: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN
  if (value >= least && value <= most) return value
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`
  throw new WrongValue(text, `Use a whole number ${range}.`)
}

export function decimal(text: string): number {
  if (/^-?(?:\d+\.?\d*|\.\d+)$/.test(text)) return Number(text)
  throw new WrongValue(text, "Use a number on the scores' own scale, such as 0.8 or 50.")
}

export function share(text: string): Share {
  const [, whole = '', fraction = '', percentSign] = /^(\d*)(?:\.(\d+))? ?(%)?$/.exec(text) ?? []
  if (whole || fraction) {
    const numerator = BigInt(whole + fraction)
    const denominator = 10n ** BigInt(fraction.length + (percentSign ? 2 : 0))
    if (numerator <= denominator) return { numerator, denominator }
    if (!percentSign && numerator <= 100n * denominator)
      throw new WrongValue(text, `Write ${text}% or ${Number(`${text}e-2`)}.`)
  }
  throw new WrongValue(text, 'Use a share from 0 to 100%, such as 90% or 0.9.')
}

const UNIT_SECONDS: Partial<Record<string, number>> = { ms: 0.001, s: 1, m: 60, h: 3600 }
/** A timer holds a little under 25 days. */
const MOST_SECONDS = 24 * 24 * 3600

export function seconds(text: string): number {
  const parts = /^(?:\d+(?:\.\d+)? ?(?:ms|s|m|h) ?)+$/.test(text) ? [...text.matchAll(/([\d.]+) ?(ms|s|m|h)/g)] : []
  const total = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS[unit] ?? 0), 0)
  if (total > 0 && total <= MOST_SECONDS) return total
  throw new WrongValue(text, 'Use a time with its unit, such as 90s, 10m or 1h.')
}
