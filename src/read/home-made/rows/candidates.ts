import { isRecord, type JsonRecord } from '../../../text/json.js'
import { numberIn, snakeCase } from '../spelling.js'
import { isBlank, passOf } from '../verdict-words.js'
import { isQualityKey, roleOf } from './keys.js'

export const SAMPLED_ROWS = 10_000
const MOST_KEYS = 50
const MOST_CANDIDATES = 6
const DEEPEST = 4

/** `true` under such a key is bad news, or no news. */
const NO_VERDICT =
  /err|fail|skip|pend|time|toxic|halluc|refus|flag|violat|leak|block|cache|retr|trunc|enable|expect|hook/i
const GOOD_STATUS = /^(?:green|good|great|match(?:ed)?|hit|accept(?:ed)?|approved?|valid|safe|win|yes)$/i

interface FieldsLine {
  line: string
  /** Read this way, some row did not pass. */
  showsFailure: boolean
}

/** The items that fit, or all of them where none does. */
export function narrowed<Item>(items: Item[], fits: (item: Item) => boolean): Item[] {
  return items.some(fits) ? items.filter(fits) : items
}

/**
 * The `fields` lines that might read a document in which no verdict or score was found.
 * A line under which all rows pass is not offered beside one that shows a failure.
 */
export function candidateLines(document: unknown): string[] {
  const offered = narrowed(candidatesIn(document, '', 0), ({ showsFailure }) => showsFailure)
  return [...new Set(offered.map(({ line }) => line))].slice(0, MOST_CANDIDATES)
}

function candidatesIn(value: unknown, path: string, depth: number): FieldsLine[] {
  if (typeof value !== 'object' || !value || depth > DEEPEST) return []
  const members: unknown[] = Object.values(value)
  const isMap = !Array.isArray(value) && members.length > 1
  if (isMap && depth <= 1 && members.every(member => typeof member === 'boolean'))
    return [{ line: `cases: ${path || '.'}`, showsFailure: members.includes(false) }]
  const rows = members.filter(isRecord)
  const own = Array.isArray(value) || (isMap && rows.length === members.length) ? columnsOf(rows) : []
  const inner = Object.entries(value).slice(0, MOST_KEYS)
  return own.concat(inner.flatMap(([key, member]) => candidatesIn(member, path ? `${path}.${key}` : key, depth + 1)))
}

function columnsOf(rows: JsonRecord[]): FieldsLine[] {
  const keys = [...new Set(rows.flatMap(row => Object.keys(row)))].slice(0, MOST_KEYS)
  const columns = keys
    .map(key => ({
      key,
      role: roleOf(snakeCase(key)),
      values: rows.map(row => row[key]).filter(value => !isBlank(value)),
    }))
    .filter(({ role, values }) => values.length > 0 && (!role || /^(?:status|check|figure)$/.test(role)))
  const verdicts = columns.flatMap(({ key, role, values }): FieldsLine[] => {
    if (values.every(value => passOf(value))) {
      const showsFailure = values.some(value => passOf(value) !== 'passed')
      return NO_VERDICT.test(key) ? [] : [{ line: `pass: ${key}`, showsFailure }]
    }
    if (role !== 'status' || !values.every(value => typeof value === 'string' && /^[\w-]{1,30}$/.test(value))) return []
    // The first word that a file holds may well be the failing one.
    const good = (values as string[]).find(value => GOOD_STATUS.test(value))
    return [
      { line: `pass: ${key} = ${good ?? '<the word for a pass>'}`, showsFailure: values.some(value => value !== good) },
    ]
  })
  const scores = columns.filter(({ key, values }) => !values.every(value => passOf(value)) && isScore(key, values))
  if (scores.length === 0) return verdicts
  const showsFailure = scores.some(({ values }) => values.some(value => numberIn(value) !== 1))
  return [...verdicts, { line: `score: ${scores.map(({ key }) => key).join(', ')}`, showsFailure }]
}

/** A latency or a count of tokens reaches any pass score. */
function isScore(key: string, values: unknown[]): boolean {
  const numbers = values.map(value => numberIn(value, true) ?? NaN)
  if (isQualityKey(snakeCase(key)) || /rating|grade|points|judge/i.test(key)) return !numbers.some(Number.isNaN)
  return (
    !NO_VERDICT.test(key) && !/cost|usd|latency|duration|sec|temp/i.test(key) && numbers.every(n => n >= 0 && n <= 1)
  )
}
