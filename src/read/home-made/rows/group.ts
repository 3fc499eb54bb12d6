import { isRecord, type JsonRecord } from '../../../text/json.js'
import { fillToTotals } from '../../console/totals.js'
import { unscored, type ReadCase } from '../../reading.js'
import { namesControlArm, namesOtherArm } from '../control-arm.js'
import { snakeCase } from '../spelling.js'
import { completed, isWhole, tallyKey } from '../tally.js'
import { verdictOf } from '../verdict-words.js'
import { joinBranches, type Branch } from './branches.js'
import type { Cells } from './cells.js'
import { checkAgainstRows, declaredIn, earlyStopIn, shortfallIn, withOwnVerdict } from './declared.js'
import { isBreakdownKey, isDetailKey, isFailuresKey, isListKey, isSetupKey, isSideKey, isSummaryKey } from './keys.js'
import { errorBeside } from './stray-error.js'
import { casesOfList, isRow } from './list.js'
import { deeper, inSuite, type Position } from './place.js'
import { keyIn } from './placed-fields.js'
import type { RowReader } from './row-reader.js'

const IMPLIED = { passed: 'passed', failed: 'failed', errors: 'error', skipped: 'skipped', total: undefined }

/** The cases in any value, at any depth. */
export function casesIn(value: unknown, place: Position, rows: RowReader): ReadCase[] {
  if (Array.isArray(value)) return casesOfList(value, place, rows)
  if (!isRecord(value)) return []
  const cells = rows.cellsOf(value)
  const isMap = place.isList && (place.steps !== undefined || (!cells.holdsList && !isWhole(declaredIn(value))))
  return isMap
    ? casesOfList(Object.values(value), place, rows, Object.keys(value))
    : casesOfGroup(value, cells, place, rows)
}

/** The cases under a record that is no row itself, held against what it says of them. */
export function casesOfGroup(
  record: JsonRecord,
  cells: Cells,
  outer: Position,
  rows: RowReader,
  key?: string,
): ReadCase[] {
  const place = inSuite(outer, cells.suite?.value ?? (outer.depth > 0 ? (cells.name?.value ?? key) : undefined))
  const controlsBefore = rows.controlCases
  const branches = place.steps?.length ? chosenBranches(record, place, rows) : branchesOf(record, place, rows)
  const joined = joinBranches(branches, Boolean(place.steps?.length))
  rows.used.cases ??= joined.path
  let { cases } = joined

  // The counts of both arms together say nothing of one.
  const tally = rows.controlCases > controlsBefore ? {} : declaredIn(record)
  const hasEmptyList = Object.entries(record).some(
    ([own, value]) => Array.isArray(value) && value.length === 0 && isListKey(snakeCase(own)),
  )
  const listsAll = hasEmptyList || branches.some(({ key, shape }) => shape === 'list' && !isFailuresKey(snakeCase(key)))
  if (isWhole(tally) && !listsAll && !place.steps?.length) {
    rows.hasList = true
    cases = fillToTotals(cases, completed(tally), place.suite)
  }
  // The counts may be those of a list that `fields` passed over.
  const isOneOfSeveral = place.steps && Object.values(record).filter(Array.isArray).length > 1
  if ((cases.length > 0 || isWhole(tally) || hasEmptyList) && !isOneOfSeveral)
    cases = checkAgainstRows(cases, tally, rows.findings)

  const stop = (cases.length > 0 || outer.depth === 0) && earlyStopIn(record)
  if (stop) rows.findings.push(stop)
  const isWholeRun = outer.depth === 0 && cases.length > 0 && !isOneOfSeveral && !rows.controlCases
  const shortfall = isWholeRun && rows.findings.length === 0 && shortfallIn(record, cases.length)
  if (shortfall) rows.findings.push(shortfall)
  const error = isWholeRun && !cells.error && cases.every(({ outcome }) => outcome === 'passed') && errorBeside(record)
  if (error) cases = cases.concat(unscored({ name: error.key, suite: place.suite }, error.value))
  return cases.length > 0 ? withOwnVerdict(cases, cells, place.suite, rows.findings) : cases
}

function chosenBranches(record: JsonRecord, place: Position, rows: RowReader): Branch[] {
  const [step = '', ...steps] = place.steps ?? []
  return (step === '*' ? Object.keys(record) : [keyIn(record, step)]).flatMap(key => {
    if (key === undefined) return []
    const inner = { ...deeper(place, key), steps, isList: steps.length === 0 }
    return branch(key, record[key], step === '*' ? inSuite(inner, key) : inner, rows)
  })
}

function branchesOf(record: JsonRecord, place: Position, rows: RowReader): Branch[] {
  const branches: Branch[] = []
  const members = new Map<string, JsonRecord>()
  for (const [key, value] of Object.entries(record)) {
    if (typeof value !== 'object' || !value) continue
    const snake = snakeCase(key)
    const cells = isRecord(value) ? rows.cellsOf(value) : {}
    // In a map by name, a case may well be called `config` or `tests`.
    const isCase = isRecord(value) && cells.pass?.value !== undefined && isRow(value, cells)
    const isSummary = isSummaryKey(snake) && isRecord(value) && !cells.holdsList
    if (isSummary ? !isFailedRow(value, cells) : isSetupKey(snake) && !isCase) continue
    if (namesControlArm(key) && Object.keys(record).some(namesOtherArm)) {
      const arm = { ...deeper(place, key), isList: Array.isArray(value) }
      rows.controlCases += isCase ? 1 : casesIn(value, arm, rows).length
      continue
    }

    const isList = isListKey(snake) || isDetailKey(snake)
    const kind = tallyKey(snake)
    const implied = kind && IMPLIED[kind]
    const isPlain = isList || implied !== undefined || isBreakdownKey(snake)
    if (isRecord(value) && (isCase || !(isList || cells.holdsList || isBreakdownKey(snake) || isSideKey(snake))))
      members.set(key, value)
    else
      branches.push(
        ...branch(key, value, { ...inSuite(deeper(place, key), isPlain ? undefined : key), isList, implied }, rows),
      )
  }
  const cases = casesOfList(members.values(), { ...place, isList: branches.length > 0 }, rows, [...members.keys()])
  return cases.length > 0
    ? [...branches, { key: '', path: place.path, cases, shape: isNamed(cases) ? 'members' : 'totals' }]
    : branches
}

/** A task may be called `summary`. As a summary it would contradict the other rows, so either way it counts. */
function isFailedRow(record: JsonRecord, cells: Cells): boolean {
  const { pass, status, score } = cells
  const verdict = typeof record[pass?.key ?? ''] === 'number' ? undefined : (pass?.value ?? verdictOf(status?.value))
  return isRow(record, cells) && (verdict === 'failed' || verdict === 'errored' || score?.value[0] === 0)
}

function branch(key: string, value: unknown, place: Position, rows: RowReader): Branch[] {
  const cases = casesIn(value, place, rows)
  if (place.isList && typeof value === 'object' && value && (cases.length > 0 || Object.keys(value).length === 0))
    rows.hasList = true
  return cases.length > 0 ? [{ key, path: place.path, cases, shape: isNamed(cases) ? 'list' : 'totals' }] : []
}

const isNamed = (cases: ReadCase[]): boolean => cases.some(({ name }) => name)
