import { LIMITS } from '../../../model/limits.js'
import type { Finding } from '../../../model/observation.js'
import { Unreadable } from '../../../model/unreadable.js'
import { FIELD_KEYS, type Fields } from '../../../settings/settings.js'
import type { JsonRecord } from '../../../text/json.js'
import type { ReadCase, ReadOptions } from '../../reading.js'
import { Spending } from '../../scores/spending.js'
import { addUp } from '../counters.js'
import { verdictOf } from '../verdict-words.js'
import type { Cells } from './cells.js'
import { detectCells } from './detect-cells.js'
import { placeCells } from './placed-fields.js'
import { caseOf } from './row.js'

const MOST_SUMS = 100

/** Turns the rows of one file into cases, and remembers what the file as a whole showed. */
export class RowReader {
  /** The first key seen for each field. */
  readonly used: Fields = {}
  /** The sums of the rows' own `X_calls` and `X_errors`. */
  readonly sums = new Map<string, number>()
  readonly spending = new Spending()
  readonly findings: Finding[] = []
  /** The file has a place for cases, even if it is empty. */
  hasList = false
  passedWithError = false
  /** How many cases were left out as a control arm's. */
  controlCases = 0
  private count = 0
  private readonly fields: Fields | undefined

  constructor(readonly options: ReadOptions) {
    this.fields = Object.keys(options.fields).length > 0 ? options.fields : undefined
  }

  cellsOf(record: JsonRecord): Cells {
    const cells = detectCells(record, this.fields)
    if (this.fields) placeCells(record, this.fields, cells)
    return cells
  }

  /** `key` is the name under which a map holds the row. */
  caseOf(cells: Cells, suite: string, key?: string): ReadCase {
    if (++this.count > LIMITS.cases) throw new Unreadable(`it holds more than the limit of ${LIMITS.cases} cases`)
    const name = cells.name?.value ?? key ?? cells.suite?.value ?? `row ${this.count}`
    const found = caseOf(cells, name, cells.suite?.value ?? suite, this.options)

    const { used } = this
    used.name ??= cells.name?.key
    used.suite ??= cells.suite?.key
    used.pass ??=
      cells.pass?.key ?? (found.outcome !== 'scored' && verdictOf(cells.status?.value) ? cells.status?.key : undefined)
    used.score ??= cells.score?.key
    used.weight ??= cells.weight?.key
    used.calls ??= cells.calls?.key
    used.error ??=
      cells.error?.key ?? (found.outcome === 'failed' && found.message === cells.raw?.value ? cells.raw.key : undefined)
    this.passedWithError ||= found.outcome === 'passed' && Boolean(cells.error?.value)
    if (cells.spent) this.spending.add(cells.spent)
    if (cells.counters) addUp(this.sums, cells.counters, MOST_SUMS)
    return found
  }

  /** The fields that were read, as `fields` would spell them. */
  get detail(): string {
    return FIELD_KEYS.flatMap(field => (this.used[field] ? `${field}: ${this.used[field]}` : [])).join(', ')
  }
}

/** The row had no name of its own. */
export const isNumberedRow = ({ name }: ReadCase): boolean => /^row \d+$/.test(name)
