/** One spelling for `embedCalls`, `Embed calls` and `embed-calls`. Dots stay, since they part nested names. */
export function snakeCase(key: string): string {
  return key
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, '_')
    .toLowerCase()
    .replace(/[^\p{L}\d.]+/gu, '_')
    .replace(/^_|_$/g, '')
}

const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i
const GROUPED = /^[-+]?[1-9]\d{0,2}(?:[, _'’]\d{3})+(?:\.\d+)?$/
const DECIMAL_COMMA = /^[-+]?(?:\d+|[1-9]\d{0,2}(?:[. ]\d{3})+),\d+(?:e[-+]?\d+)?$/i

/** A number as people print it: `8,349`, `0,85`, `$1.20`, `94%`. A comma before three digits groups thousands. */
export function numberIn(value: unknown, decimalComma = false): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined
  if (typeof value !== 'string' || value.length > 40) return undefined
  const text = value
    .normalize('NFKC')
    .trim()
    .replace('−', '-')
    .replace(/^[$€£]\s?|\s?[%€]$/g, '')
  if (PLAIN.test(text)) return numberIn(Number(text))
  const hasDecimalComma = DECIMAL_COMMA.test(text)
  if (GROUPED.test(text) && !(decimalComma && hasDecimalComma)) return Number(text.replace(/[^-\d.]/g, ''))
  return hasDecimalComma ? numberIn(Number(text.replace(/[.\s]/g, '').replace(',', '.'))) : undefined
}

/** A test for membership in a list of words. */
export function oneOf(words: string): (word: string) => boolean {
  const set = new Set(words.trim().split(/\s+/))
  return word => set.has(word)
}
