import { isRecord, type JsonRecord } from '../../../text/json.js'
import type { ReadCase } from '../../reading.js'
import { namesControlArm } from '../control-arm.js'
import { isErrorText } from '../error-words.js'
import { snakeCase } from '../spelling.js'
import { isWhole } from '../tally.js'
import { verdictOf } from '../verdict-words.js'
import type { Cells } from './cells.js'
import { checkAgainstRows, declaredIn } from './declared.js'
import { casesOfGroup } from './group.js'
import { isSummaryKey } from './keys.js'
import { deeper, type Position } from './place.js'
import type { RowReader } from './row-reader.js'
import { isJudged } from './row.js'
import { unreadRows } from './unread-rows.js'

/** Enough of a record to tell later whether it is a row like the others. */
interface RowOutline {
  cells: Cells
  key: string | undefined
  keys: string[]
  kind: unknown
}

/** The cases among a list's items, or among a map's members with their `keys`. */
export function casesOfList(items: Iterable<unknown>, place: Position, rows: RowReader, keys?: string[]): ReadCase[] {
  const cases: ReadCase[] = []
  const unjudged: RowOutline[] = []
  const summaries: JsonRecord[] = []
  const texts: string[] = []
  const controls: ReadCase[] = []
  const isOnTheWay = Boolean(place.steps?.length)
  let model: RowOutline | undefined
  let index = 0
  for (const item of items) {
    const key = keys?.[index++]
    if (Array.isArray(item)) {
      const inner = { ...deeper(place, key && '*'), isList: place.isList, suite: key ?? place.suite }
      for (const found of casesOfList(item, inner, rows)) cases.push(found)
      continue
    }
    const record = isRecord(item) ? item : bareRow(item, place)
    if (!record) {
      if (keys ? typeof item === 'string' && isErrorText(item) : item !== null) texts.push(String(item))
      continue
    }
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
    const side = namesControlArm(cells.arm?.value ?? '') ? controls : cases
    if (isOwnRow && isJudged(cells) && !isOnTheWay && !isCounting(record, cells))
      side.push(rows.caseOf(cells, place.suite, key))
    else for (const found of inner) side.push(found)

    if (inner.length > 0 || isJudged(cells)) model ??= outlineOf(record, cells, key)
    else if (!isOnTheWay) unjudged.push(outlineOf(record, cells, key))
  }
  // Where no row has a verdict that is known, those beside one with an error must not vanish either.
  model ??= unjudged.find(row => isCase(row, undefined, place))
  for (const row of unjudged) if (isCase(row, model, place)) cases.push(rows.caseOf(row.cells, place.suite, row.key))
  if (cases.length === 0) for (const found of controls) cases.push(found)
  else rows.controlCases += controls.length
  if (model && !isOnTheWay) for (const found of unreadRows(texts, !Array.isArray(items), place.suite)) cases.push(found)
  if (cases.length === 0) return summaries.flatMap(summary => casesOfGroup(summary, {}, deeper(place), rows))
  if (controls.length > 0) return cases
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

const outlineOf = (record: JsonRecord, cells: Cells, key: string | undefined): RowOutline => ({
  cells,
  key,
  keys: Object.keys(record),
  kind: record.event ?? record.type,
})

/** A script that catches an error often writes a row without the verdict, and that row must not vanish. */
function isCase({ cells, key, keys, kind }: RowOutline, model: RowOutline | undefined, { isList }: Position): boolean {
  if (cells.error?.value) return model !== undefined || (isList && (cells.name ?? cells.suite ?? key) !== undefined)
  if (!model || kind !== model.kind) return false
  // A server's error body, stored as it came.
  if (keys.length === 1 && cells.message?.key === 'detail' && key === undefined) return true
  const shared = keys.filter(own => model.keys.includes(own))
  return shared.includes(cells.name?.key ?? '') || (keys.length > 0 ? shared.length * 2 >= keys.length : isList)
}

/** `{"parses dates": "pass"}`, `checks: {lint: true}` or `failed: ["parses dates"]`. */
function bareRow(value: unknown, { implied, isList, steps }: Position): JsonRecord | undefined {
  if (implied && typeof value === 'string') return implied === 'error' ? { error: value } : { name: value }
  if (typeof value === 'number') return steps?.length === 0 ? { score: value } : undefined
  return isList && (typeof value === 'boolean' || value === null || verdictOf(value)) ? { pass: value } : undefined
}
