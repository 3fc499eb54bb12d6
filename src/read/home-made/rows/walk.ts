import { LIMITS } from '../../../model/limits.js'
import type { Finding } from '../../../model/observation.js'
import { fillToTotals } from '../../console/totals.js'
import { isRecord, type JsonRecord } from '../../json.js'
import { Unreadable, type ReadCase } from '../../reading.js'
import { snakeCase } from '../spelling.js'
import { completed, isWhole, tallyKey } from '../tally.js'
import { verdictOf } from '../verdict-words.js'
import { joinBranches, type Branch } from './branches.js'
import type { Cells } from './cells.js'
import { checkAgainstRows, declaredIn, earlyStopIn } from './declared.js'
import { isDetailKey, isFailuresKey, isListKey, isSetupKey, isSummaryKey } from './keys.js'
import { keyIn } from './placed-fields.js'
import type { RowReader } from './row-reader.js'
import { isJudged } from './row.js'

/** Where in a document a value stands. */
export interface Place {
  path: string
  suite: string
  depth: number
  /** What stands here is a list of cases, by its key or by `fields`. */
  isList: boolean
  /** What is left of the `cases` line of `fields`. */
  steps?: string[]
  /** The outcome that the list's key gives its rows: `failures: [...]`. */
  implied?: string
}

/** Finds the rows of a document, at any depth. */
export class Walk {
  readonly findings: Finding[] = []
  /** The document has a place for cases, even if it is empty. */
  hasList = false

  constructor(private readonly rows: RowReader) {}

  /** The cases among a list's items, or a map's members. */
  list(items: Iterable<unknown>, place: Place, keys?: string[]): ReadCase[] {
    const cases: ReadCase[] = []
    const doubtful: Doubtful[] = []
    const summaries: JsonRecord[] = []
    let model: JsonRecord | undefined
    let index = 0
    for (const item of items) {
      const key = keys?.[index++]
      const record = isRecord(item) ? item : bareRow(item, key, place)
      if (!record) {
        if (Array.isArray(item)) append(cases, this.list(item, deeper(place, key)))
        continue
      }
      const cells = this.rows.cellsOf(record)
      if (place.implied && !isJudged(cells)) cells.status = { key: place.implied, value: place.implied }
      if (isRow(record, cells) && !place.steps?.length) {
        model ??= record
        cases.push(this.rows.caseOf(cells, place.suite, key))
      } else if (!keys && isSummaryRow(record, cells)) {
        summaries.push(record)
      } else {
        const inner = this.group(record, cells, { ...deeper(place, key), isList: false }, key)
        if (inner.length === 0) doubtful.push({ cells, key, keys: Object.keys(record), kind: kindOf(record) })
        else model ??= record
        append(cases, inner)
      }
    }
    // A script that catches an error often writes a row without the verdict, and that row must not vanish.
    for (const { cells, key, ...row } of place.steps?.length ? [] : doubtful) {
      const isNamed = Boolean(cells.name ?? key)
      const isCase = cells.error?.value ? Boolean(model) || (isNamed && place.isList) : model && isLike(row, model)
      if (isCase) cases.push(this.rows.caseOf(cells, place.suite, key))
    }
    if (cases.length === 0) return summaries.flatMap(summary => this.group(summary, {}, deeper(place)))
    return summaries.reduce((checked, summary) => checkAgainstRows(checked, declaredIn(summary), this.findings), cases)
  }

  /** The cases under a record that is no row itself. */
  group(record: JsonRecord, cells: Cells, outer: Place, key?: string): ReadCase[] {
    const name = cells.suite?.value ?? (outer.depth > 0 ? (cells.name?.value ?? key) : undefined)
    const place = name ? { ...outer, suite: outer.suite ? `${outer.suite} / ${name}` : name } : outer
    const tally = declaredIn(record)
    const branches = this.branches(record, place)
    const joined = joinBranches(branches, place.isList)
    let { cases } = joined
    if (joined.path) this.rows.used.cases ??= joined.path

    const listsAll = branches.some(({ key, shape }) => shape === 'list' && !isFailuresKey(snakeCase(key)))
    if (isWhole(tally) && !listsAll && !place.steps && !hasEmptyList(record)) {
      this.hasList = true
      cases = fillToTotals(cases, completed(tally), place.suite)
    }
    const isChosen = place.steps && Object.values(record).filter(Array.isArray).length > 1
    if ((cases.length > 0 || isWhole(tally) || hasEmptyList(record)) && !isChosen)
      cases = checkAgainstRows(cases, tally, this.findings)
    if (cases.length === 0 && outer.depth > 0) return cases

    const stop = earlyStopIn(record)
    if (stop) this.findings.push(stop)
    return cases.length > 0 ? this.withOwnVerdict(cases, cells, place.suite) : cases
  }

  private branches(record: JsonRecord, place: Place): Branch[] {
    const [step, ...steps] = place.steps ?? []
    const chosen = step === undefined || step === '*' ? undefined : (keyIn(record, step) ?? '')
    const members: JsonRecord = {}
    const branches: Branch[] = []
    for (const [key, value] of Object.entries(record)) {
      const snake = snakeCase(key)
      if (typeof value !== 'object' || !value || (chosen !== undefined && key !== chosen)) continue
      const isList = step ? steps.length === 0 : isListKey(snake) || isDetailKey(snake)
      if (!step && isRecord(value)) {
        const cells = this.rows.cellsOf(value)
        if ((isSummaryKey(snake) && !cells.holdsList) || (isSetupKey(snake) && !cells.pass?.value)) continue
        if (isList ? isRow(value, cells) && cells.pass : true) {
          Object.defineProperty(members, key, { value, enumerable: true })
          continue
        }
      }
      const implied = step ? undefined : impliedBy(snake)
      const suite = isList || implied || chosen ? place.suite : [place.suite, key].filter(Boolean).join(' / ')
      const inner = {
        ...deeper(place),
        path: joinPath(place.path, key),
        suite,
        isList,
        implied,
        steps: step ? steps : undefined,
      }
      if (isSetupKey(snake) && !step) continue
      const cases = this.value(value, inner)
      if (isList && (Object.keys(value).length === 0 || cases.length > 0)) this.hasList = true
      if (cases.length > 0)
        branches.push({ key, path: inner.path, cases, shape: cases.some(({ name }) => name) ? 'list' : 'totals' })
    }
    const cases = this.list(Object.values(members), { ...place, isList: false }, Object.keys(members))
    if (cases.length > 0)
      branches.push({ key: '', path: place.path, cases, shape: cases.some(({ name }) => name) ? 'row' : 'totals' })
    return branches
  }

  value(value: unknown, place: Place): ReadCase[] {
    if (Array.isArray(value)) return this.list(value, place)
    if (!isRecord(value)) return []
    const cells = this.rows.cellsOf(value)
    const isMap = place.isList && (place.steps !== undefined || (!cells.holdsList && !isWhole(declaredIn(value))))
    return isMap
      ? this.list(Object.values(value), place, Object.keys(value))
      : this.group(value, cells, { ...place, isList: false })
  }

  /** An error that stopped a group, or its own word that it failed, counts where no row shows it. */
  private withOwnVerdict(cases: ReadCase[], { error, pass, status }: Cells, suite: string): ReadCase[] {
    if (cases.some(({ outcome }) => outcome === 'failed' || outcome === 'blind')) return cases
    if (error?.value && !cases.some(found => found.outcome === 'scored' && found.score === undefined)) {
      return cases.concat({ outcome: 'failed', name: suite || error.key, suite, whole: true, message: error.value })
    }
    const verdict = pass?.value ?? verdictOf(status?.value)
    if ((verdict === 'failed' || verdict === 'errored') && !cases.some(({ outcome }) => outcome === 'scored')) {
      this.findings.push({
        reason: 'contradiction',
        evidence: `"${(pass ?? status)?.key ?? ''}" says that ${suite || 'the run'} failed, and no row shows a failure`,
      })
    }
    return cases
  }
}

interface Doubtful {
  cells: Cells
  key?: string
  keys: string[]
  kind: unknown
}

const kindOf = (record: JsonRecord): unknown => record.event ?? record.type

const isLike = ({ keys, kind }: Pick<Doubtful, 'keys' | 'kind'>, model: JsonRecord): boolean =>
  kind === kindOf(model) && keys.filter(key => key in model).length * 2 >= keys.length

function isRow(record: JsonRecord, cells: Cells): boolean {
  // `passed: 1` is a verdict, unless it is 1 of so many.
  const mayCount =
    typeof record.passed === 'number' || !cells.pass || 'total' in record || 'Total' in record || 'failed' in record
  return isJudged(cells) && !cells.holdsList && !(mayCount && isWhole(declaredIn(record)))
}

function isSummaryRow(record: JsonRecord, cells: Cells): boolean {
  return (
    !cells.holdsList &&
    !cells.suite &&
    (!cells.name || isSummaryKey(snakeCase(cells.name.value))) &&
    isWhole(declaredIn(record))
  )
}

/** `{"parses dates": "pass"}`, `checks: {lint: true}` or `failed: ["parses dates"]`. */
function bareRow(value: unknown, key: string | undefined, { implied, isList, steps }: Place): JsonRecord | undefined {
  if (typeof value === 'object' && value) return undefined
  if (implied && typeof value === 'string')
    return implied === 'errors' ? { status: 'error', error: value } : { name: value }
  if (typeof value === 'number') return steps?.length === 0 ? { score: value } : undefined
  return isList &&
    (typeof value === 'boolean' || value === null || verdictOf(value)) &&
    (key !== undefined || value !== null)
    ? { pass: value }
    : undefined
}

const impliedBy = (key: string): string | undefined => {
  const kind = tallyKey(key)
  return kind === 'total' ? undefined : kind
}

const hasEmptyList = (record: JsonRecord): boolean =>
  Object.entries(record).some(([key, value]) => Array.isArray(value) && value.length === 0 && isListKey(snakeCase(key)))

const joinPath = (path: string, key: string): string => (path ? `${path}.${key}` : key)

function deeper(place: Place, key?: string): Place {
  if (place.depth >= LIMITS.nesting) throw new Unreadable(`it nests deeper than the limit of ${LIMITS.nesting}`)
  return { ...place, depth: place.depth + 1, path: key === undefined ? place.path : joinPath(place.path, '*') }
}

function append(cases: ReadCase[], more: ReadCase[]): void {
  for (const found of more) cases.push(found)
}
