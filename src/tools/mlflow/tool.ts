import { numberIn } from '../../read/home-made/spelling.js'
import { isBlank } from '../../read/home-made/verdict-words.js'
import { endedBy, type ReadCase } from '../../read/reading.js'
import { formatsOf, holdsScores, scoreOfCell } from '../../read/home-made/files/score-tables.js'
import { scoredByNames } from '../../read/scores/scored.js'
import { spendingOf } from '../../read/scores/spending.js'
import type { Tool } from '../../read/tool.js'
import { stringOf, type JsonRecord } from '../../text/json.js'

const VALUE = '/value'
const LONGEST_NAME = 200

/** `result_df` of `mlflow.genai.evaluate`. */
export const mlflowTool: Tool = {
  name: 'MLflow',
  formats: formatsOf({
    hasColumns: columns =>
      columns.some(column => column.endsWith(VALUE)) &&
      columns.some(column => /^(?:trace_id|request_id|request|inputs)$/.test(column)),
    read(rows) {
      // What a case expects has a column of the same form as a scorer's.
      const scorers = [...new Set(rows.flatMap(row => Object.keys(row)))]
        .filter(column => column.endsWith(VALUE) && !/^(?:expected|should)_/.test(column) && holdsScores(rows, column))
        .map(column => column.slice(0, -VALUE.length))
      return {
        format: 'MLflow',
        cases: rows.map((row, index) => caseOf(row, index, scorers)),
        detail: `score: ${scorers.join(', ')}`,
        ...spendingOf(rows.map(row => ({ milliseconds: numberIn(row.execution_duration) }))),
        // Most releases leave a scorer's error out of the table, and its cause in the output.
        homeMade: true,
        isToolsOwn: true,
      }
    },
  }),
}

const textOf = (cell: unknown): string | undefined =>
  isBlank(cell) ? undefined : (stringOf(cell) ?? JSON.stringify(cell))

function caseOf(row: JsonRecord, index: number, scorers: string[]): ReadCase {
  // A trace's id is new in each run, and the rows come in the order in which they ended.
  const asked = textOf(row.request ?? row.inputs)
  const question = asked && [...asked.matchAll(/["']: ?(["'])((?:\\.|(?!\1)[^\\])+)\1/g)].at(-1)?.[2]
  const facts = { name: (question ?? asked)?.slice(0, LONGEST_NAME) ?? `row ${index + 1}`, suite: '' }
  // `state: OK` only says that nothing threw.
  if (row.state === 'ERROR' || textOf(row.error_message)) return endedBy(facts, textOf(row.error_message))
  const scored = scoredByNames(
    facts,
    scorers.map(scorer => [scorer, scoreOfCell(row[scorer + VALUE])]),
  )
  const error = scorers.map(scorer => textOf(row[`${scorer}/error_message`])).find(Boolean)
  return error && scored.score === undefined ? endedBy(facts, error) : scored
}
