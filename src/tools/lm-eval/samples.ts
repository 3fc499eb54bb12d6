import { Unreadable } from '../../model/unreadable.js'
import { COMPANION } from '../../read/contents.js'
import type { FormatOf } from '../../read/format.js'
import { endedBy, type ReadCase } from '../../read/reading.js'
import { at, isRecord, numberOf, strings, type JsonRecord } from '../../text/json.js'
import { decidingMetric, documentCase, isRightOrWrong } from './metric.js'

export const SAMPLES_FORMAT = 'lm-evaluation-harness samples'

const isSample = (row: unknown): row is JsonRecord => isRecord(row) && 'doc_id' in row && 'filtered_resps' in row

export const lmEvalSamples: FormatOf<'json-lines'> = {
  container: 'json-lines',
  recognises: ([first]) => isSample(first),
  read(rows) {
    const [first] = rows
    const metric = decidingMetric(metricsOf(first as JsonRecord))
    // A metric over the whole corpus, such as BLEU, keeps a pair of texts in each row. The results hold its value.
    if (metric === undefined || Array.isArray(at(first, metric))) return COMPANION

    // Each document has a row for each filter, and the first filter decides.
    const cases = new Map<unknown, ReadCase>()
    for (const row of rows) {
      if (!isSample(row)) throw new Unreadable('it holds a row that is not a sample')
      if (cases.has(row.doc_id)) continue
      const value = row[metric]
      const score = typeof value === 'boolean' ? Number(value) : numberOf(value)
      const facts = { name: `doc ${numberOf(row.doc_id) ?? ''}`, suite: '' }
      // A request that failed leaves an empty reply, which the harness scores as wrong.
      const hasNoReply = score === 0 && isRightOrWrong(metric) && JSON.stringify(row.resps) === '[[""]]'
      const empty = hasNoReply && { ...endedBy({ ...facts, score }, undefined), message: 'The reply is empty' }
      cases.set(row.doc_id, empty || documentCase(facts, metric, score))
    }
    return { format: SAMPLES_FORMAT, cases: [...cases.values()], detail: `score: ${metric}` }
  },
}

/** Older releases do not list the metrics, which follow the replies and their hashes. */
function metricsOf(row: JsonRecord): string[] {
  if (row.metrics) return strings(row.metrics)
  const keys = Object.keys(row)
  return keys.slice(keys.indexOf('filtered_resps') + 1).filter(key => key !== 'filter' && !key.endsWith('_hash'))
}
