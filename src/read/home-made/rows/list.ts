import { isRecord, type JsonRecord } from '../../../text/json.js'
import type { ReadCase } from '../../reading.js'
import { snakeCase } from '../spelling.js'
import { isWhole } from '../tally.js'
import { verdictOf } from '../verdict-words.js'
import type { Cells } from './cells.js'
import { checkAgainstRows, declaredIn } from './declared.js'
import { casesOfGroup } from './group.js'
import { isSummaryKey } from './keys.js'
import { deeper, type Place } from './place.js'
import type { RowReader } from './row-reader.js'
import { isJudged } from './row.js'

/** A record among rows that has no verdict and no score. */
interface Doubtful {
  cells: Cells
  key: string | undefined
  keys: string[]
  kind: unknown
}

/** The cases among a list's items, or among a map's members with their `keys`. */
export function casesOfList(items: Iterable<unknown>, place: Place, rows: RowReader, keys?: string[]): ReadCase[] {
  const cases: ReadCase[] = []
  const doubtful: Doubtful[] = []
  const summaries: JsonRecord[] = []
  const isOnTheWay = Boolean(place.steps?.length)
  let model: JsonRecord | undefined
  let index = 0
  for (const item of items) {
    const key = keys?.[index++]
    if (Array.isArray(item)) {
      const inner = { ...deeper(place, key && '*'), isList: place.isList, suite: key ?? place.suite }
      for (const found of casesOfList(item, inner, rows)) cases.push(found)
      continue
    }
    const record = isRecord(item) ? item : bareRow(item, place)
    if (!record) continue
    const cells = rows.cellsOf(record)
    if (place.implied && !isJudged(cells)) cells.status = { key: place.implied, value: place.implied }
    if (!keys && isSummary(record, cells)) {
      summaries.push(record)
      continue
    }
    const inner =
      isOnTheWay || !isRow(record, cells) ? casesOfGroup(record, cells, deeper(place, key && '*'), rows, key) : []
    // A row's own `results` may be what it retrieved, each with a score.
    const isOwnRow = inner.length === 0 || (cells.pass?.value && inner.every(({ outcome }) => outcome === 'scored'))
    if (isOwnRow && isJudged(cells) && !isOnTheWay && !isCounting(record, cells))
      cases.push(rows.caseOf(cells, place.suite, key))
    else for (const found of inner) cases.push(found)

    if (inner.length > 0 || isJudged(cells)) model ??= record
    else if (!isOnTheWay) doubtful.push({ cells, key, keys: Object.keys(record), kind: kindOf(record) })
  }
  for (const row of doubtful) if (isCase(row, model, place)) cases.push(rows.caseOf(row.cells, place.suite, row.key))
  if (cases.length === 0) return summaries.flatMap(summary => casesOfGroup(summary, {}, deeper(place), rows))
  return summaries.reduce((checked, summary) => checkAgainstRows(checked, declaredIn(summary), rows.findings), cases)
}

/** `passed: 1` is a verdict, unless it is 1 of so many. */
const isCounting = (record: JsonRecord, cells: Cells): boolean => (cells.counts ?? 0) > 1 && isWhole(declaredIn(record))

export const isRow = (record: JsonRecord, cells: Cells): boolean =>
  isJudged(cells) && !cells.holdsList && !isCounting(record, cells)

function isSummary(record: JsonRecord, cells: Cells): boolean {
  if (cells.holdsList || (isJudged(cells) && !cells.counts)) return false
  const name = (cells.name ?? cells.suite)?.value
  return (name === undefined || isSummaryKey(snakeCase(name))) && isWhole(declaredIn(record))
}

const kindOf = (record: JsonRecord): unknown => record.event ?? record.type

/** A script that catches an error often writes a row without the verdict, and that row must not vanish. */
function isCase({ cells, key, keys, kind }: Doubtful, model: JsonRecord | undefined, { isList }: Place): boolean {
  if (cells.error?.value) return model !== undefined || (isList && (cells.name ?? cells.suite ?? key) !== undefined)
  if (!model || kind !== kindOf(model)) return false
  const shared = keys.filter(own => Object.hasOwn(model, own))
  return shared.includes(cells.name?.key ?? '') || (keys.length > 0 ? shared.length * 2 >= keys.length : isList)
}

/** `{"parses dates": "pass"}`, `checks: {lint: true}` or `failed: ["parses dates"]`. */
function bareRow(value: unknown, { implied, isList, steps }: Place): JsonRecord | undefined {
  if (implied && typeof value === 'string') return implied === 'error' ? { error: value } : { name: value }
  if (typeof value === 'number') return steps?.length === 0 ? { score: value } : undefined
  return isList && (typeof value === 'boolean' || value === null || verdictOf(value)) ? { pass: value } : undefined
}
