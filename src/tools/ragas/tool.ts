import { roleOf, isQualityKey } from '../../read/home-made/rows/keys.js'
import { readStream } from '../../read/home-made/rows/read-rows.js'
import { snakeCase } from '../../read/home-made/spelling.js'
import { formatsOf, holdsScores, scoreOfCell } from '../../read/home-made/files/score-tables.js'
import { scoredByNames } from '../../read/scores/scored.js'
import type { Tool } from '../../read/tool.js'
import { stringOf } from '../../text/json.js'

/** What a sample holds, in the names of 0.2 and of the releases before it. Any other column is a metric. */
const SAMPLE_COLUMN =
  /^(?:|user_input|(?:retrieved|reference)_context(?:s|_ids)|(?:multi_)?responses?|reference(?:_tool_calls|_topics)?|rubrics?|question|answer|contexts|ground_truths?|persona_name|query_(?:style|length))$/

/** These are better when lower, so `pass-score` cannot judge them. */
const LOWER_IS_BETTER = /^(?:noise_sensitivity|harmfulness|maliciousness)/

const hasColumns = (columns: string[]): boolean =>
  (['user_input', 'response'].every(column => columns.includes(column)) ||
    ['user_input', 'retrieved_contexts'].every(column => columns.includes(column)) ||
    ['question', 'contexts'].every(column => columns.includes(column))) &&
  // A script that adds a verdict or an error of its own is read by those.
  !columns.some(column => /^(?:pass|fail|status|error)$/.test(roleOf(snakeCase(column)) ?? '') && column !== 'correct')

export const ragasTool: Tool = {
  name: 'ragas',
  formats: formatsOf({
    hasColumns,
    read(rows, options) {
      const metrics = Object.keys(rows[0] ?? {}).filter(
        column =>
          !SAMPLE_COLUMN.test(column) &&
          !LOWER_IS_BETTER.test(column) &&
          /^(?:|pass|check|score|metric|figure)$/.test(roleOf(snakeCase(column)) ?? '') &&
          // A script may add a column of its own, such as a latency.
          (isQualityKey(snakeCase(column)) ||
            (holdsScores(rows, column) && rows.every(row => (scoreOfCell(row[column]) ?? 0) <= 1))),
      )
      if (metrics.length === 0) return { ...readStream(rows, 'ragas', options), isToolsOwn: true }
      const cases = rows.map((row, index) =>
        scoredByNames(
          { name: stringOf(row.user_input ?? row.question) ?? `row ${index + 1}`, suite: '' },
          metrics.map(metric => [metric, scoreOfCell(row[metric])]),
        ),
      )
      // A judge's error leaves only NaN in the table, and its cause in the output.
      return { format: 'ragas', cases, detail: `score: ${metrics.join(', ')}`, homeMade: true, isToolsOwn: true }
    },
  }),
}
