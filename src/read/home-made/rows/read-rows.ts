import type { Counters } from '../../../model/observation.js'
import { isRecord, type JsonRecord } from '../../../text/json.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { ReadCase, Reading, ReadOptions } from '../../reading.js'
import { CONTROL_ARM_HINT } from '../control-arm.js'
import { areWanted, expressionsIn, countersOf, type WrittenCounters } from '../counters.js'
import { verdictOf } from '../verdict-words.js'
import { candidateLines, SAMPLED_ROWS } from './candidates.js'
import { stepsOf } from './placed-fields.js'
import { RowReader } from './row-reader.js'
import { isJudged } from './row.js'
import { casesIn } from './group.js'
import { casesOfList } from './list.js'
import type { Position } from './place.js'

const COUNTERS_NEED_REQUIRE =
  'A summary with counters and no cases is measured by `require` lines, such as `errors == 0`.'
const PASSED_WITH_ERROR =
  'Some rows passed and also hold an error. Check that a failed call cannot count as a right answer.'

function rootOf({ fields: { cases } }: ReadOptions): Position {
  return { path: '', suite: '', depth: 0, isList: true, steps: cases === undefined ? undefined : stepsOf(cases) }
}

/** Reads a parsed document: rows at any depth, totals, counters, or all three. */
export function readTree(document: unknown, format: string, options: ReadOptions): Reading {
  const rows = new RowReader(options)
  const root = rootOf(options)
  const { steps } = root
  const isList = steps ? steps.length === 0 : !isRecord(document) || isMapOfWords(document)
  let cases = casesIn(document, { ...root, isList }, rows)
  if (cases.length === 0 && isRecord(document)) cases = asOneCase(document, rows)
  if (steps) rows.used.cases = options.fields.cases

  const figures = countersOf(document)
  const { counters } = figures
  const isEmptyList = rows.hasList || (Array.isArray(document) && document.length === 0)
  if (cases.length === 0 && !areWanted(counters, options)) {
    const candidates = candidateLines(document)
    if (!isEmptyList && (candidates.length > 0 || !areMostlyNumbers(counters))) throw noRows(candidates, options)
  }
  return readingOf(cases, figures, format, rows)
}

/** Reads rows one at a time, and keeps none. */
export function readStream(items: Iterable<unknown>, format: string, options: ReadOptions): Reading {
  const rows = new RowReader(options)
  const sample: unknown[] = []
  let last: unknown
  function* watched(): Generator {
    for (last of items) {
      if (typeof last === 'string' && last.includes('\0'))
        throw new Unreadable('it holds NUL bytes: cut short or corrupt')
      if (sample.length < SAMPLED_ROWS) sample.push(last)
      yield last
    }
  }
  const cases = casesOfList(watched(), rootOf(options), rows)
  // A closing line that is no row sums the run up.
  const figures = countersOf(isRecord(last) && (cases.length === 0 || !isJudged(rows.cellsOf(last))) ? last : {})
  if (cases.length === 0 && sample.length > 0 && !rows.hasList && !areWanted(figures.counters, options))
    throw noRows(candidateLines(sample), options)
  return readingOf(cases, figures, format, rows)
}

function readingOf(cases: ReadCase[], figures: WrittenCounters, format: string, rows: RowReader): Reading {
  const { counters, percentages } = figures
  for (const field of ['pass', 'score', 'calls'] as const) {
    const path = rows.options.fields[field]
    if (path && !rows.used[field] && cases.some(({ name }) => name))
      throw new Unreadable(`fields says "${field}: ${path}", and no row has that`)
  }
  const reading = { format, cases, findings: rows.findings, percentages, homeMade: true }
  if (cases.length === 0) {
    const needsRequire = !rows.hasList && expressionsIn(rows.options).length === 0 && Object.keys(counters).length > 0
    const hints = needsRequire ? [COUNTERS_NEED_REQUIRE] : []
    return areWanted(counters, rows.options)
      ? { ...reading, counters, hints, detail: 'counters only' }
      : { ...reading, hints }
  }
  return {
    ...reading,
    counters: { ...rows.spending.counters, ...Object.fromEntries(rows.sums), ...counters },
    detail: rows.detail || 'totals only',
    deselected: rows.controlCases,
    hints: [...(rows.passedWithError ? [PASSED_WITH_ERROR] : []), ...(rows.controlCases ? [CONTROL_ARM_HINT] : [])],
  }
}

/** A file for each case, or for a run that ended in an error. A bare `{"status": "ok"}` shows no result. */
function asOneCase(record: JsonRecord, rows: RowReader): ReadCase[] {
  const { hasList } = rows
  const cells = rows.cellsOf(record)
  const { pass, score, cases } = rows.options.fields
  const verdict = cells.pass?.value ?? verdictOf(cells.status?.value)
  const isNamed = cells.name !== undefined || pass !== undefined || score !== undefined
  const { key = '' } = cells.pass ?? {}
  const isCount = typeof record[key] === 'number'
  const isGraded = /pass|solved|correct/i.test(key) && !isCount
  if (!hasList && !cases && isJudged(cells) && (isNamed || isGraded)) return [rows.caseOf(cells, '')]
  const hasFailed = !hasList && !isCount && (verdict === 'failed' || verdict === 'errored')
  if (!hasFailed && !cells.error?.value) return []
  return [{ ...rows.caseOf({ ...cells, pass: { key, value: 'failed' } }, '', 'the run'), whole: !cells.name }]
}

/** `{"parses dates": "pass", "parses money": "fail"}`. */
function isMapOfWords(record: JsonRecord): boolean {
  const values = Object.values(record)
  return (
    values.length > 1 &&
    values.some(value => typeof value === 'string' && /^(?:pass|fail)/i.test(value)) &&
    values.every(verdictOf)
  )
}

const areMostlyNumbers = (counters: Counters): boolean => {
  const values = Object.values(counters)
  return values.filter(value => typeof value === 'number').length * 2 > values.length
}

function noRows(candidates: string[], { fields }: ReadOptions): Unreadable {
  const placed = (['cases', 'pass', 'score'] as const).flatMap(field =>
    fields[field] ? [`"${field}: ${fields[field]}"`] : [],
  )
  const cause =
    placed.length > 0
      ? `no row fits the fields ${placed.join(' and ')}`
      : 'it is no known report, and has no row with a pass, ok, success, resolved, status or score field'
  const lines = candidates.map(line => `"${line}"`).join(' or ')
  return new Unreadable(lines ? `${cause}. If it is a report, set fields to ${lines}` : cause)
}
