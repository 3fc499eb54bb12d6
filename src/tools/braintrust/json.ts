import type { Counters } from '../../model/observation.js'
import type { FormatOf } from '../../read/format.js'
import { errorText } from '../../read/home-made/rows/error-text.js'
import { snakeCase } from '../../read/home-made/spelling.js'
import { endedBy } from '../../read/reading.js'
import { at, isRecord, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'
import { FORMAT, metricCounter, scoreCounter } from './summary.js'

const isSummary = (row: unknown): boolean =>
  typeof at(row, 'projectName') === 'string' && at(row, 'experimentName') !== undefined && isRecord(at(row, 'scores'))

/** A case is printed only if its task threw. */
const isThrown = (row: unknown): boolean => isRecord(row) && 'error' in row && 'input' in row && isRecord(row.scores)

/** `braintrust eval --jsonl`: for each evaluator, the cases that threw and then its summary. */
export const braintrustJsonLines: FormatOf<'json-lines'> = {
  container: 'json-lines',
  recognises(rows) {
    for (const row of rows) if (!isThrown(row)) return isSummary(row)
    return false
  },
  read(lines) {
    const rows = records([...lines])
    const summaries = rows.filter(isSummary)
    const counters = summaries.flatMap(summary => {
      const prefix = summaries.length > 1 ? `${snakeCase(String(summary.projectName))}.` : ''
      return Object.entries(countersOf(summary)).map(([name, value]) => [prefix + name, value] as const)
    })
    const cases = rows
      .filter(isThrown)
      .map(({ input, error }, index) =>
        endedBy({ name: stringOf(input) ?? `error ${index + 1}`, suite: '' }, errorText(error)),
      )
    return { format: FORMAT, cases, counters: Object.fromEntries(counters) }
  },
}

function countersOf({ scores, metrics }: JsonRecord): Counters {
  const each = (figures: unknown, key: string, counter: typeof scoreCounter): [string, Counters[string]][] =>
    Object.entries(isRecord(figures) ? figures : {}).flatMap(([name, figure]) => {
      const mean = numberOf(at(figure, key))
      return mean === undefined ? [] : Object.entries(counter(name, mean))
    })
  return Object.fromEntries([...each(scores, 'score', scoreCounter), ...each(metrics, 'metric', metricCounter)])
}
