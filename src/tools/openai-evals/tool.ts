import type { CaseFacts } from '../../model/case.js'
import { incomplete } from '../../model/observation.js'
import type { FormatOf } from '../../read/format.js'
import { endedBy, rejected, unscored, type ReadCase } from '../../read/reading.js'
import { scoredBy } from '../../read/scores/scored.js'
import { spendingOf, type Spent } from '../../read/scores/spending.js'
import type { Tool } from '../../read/tool.js'
import { at, isRecord, numberOf, stringOf } from '../../text/json.js'

/** What a sample's events have said so far. */
interface Sample {
  correct?: boolean
  scores: (number | undefined)[]
  invalid?: boolean
  error?: string
}

const nameOf = ([first]: Iterable<unknown>): string | undefined => stringOf(at(first, 'spec', 'eval_name'))

const log: FormatOf<'json-lines'> = {
  container: 'json-lines',
  recognises: rows => nameOf(rows) !== undefined,
  read(rows) {
    const suite = nameOf(rows) ?? ''
    const samples = new Map<string, Sample>()
    const spent: Spent[] = []
    let finished = false
    for (const row of rows) {
      if (isRecord(row) && 'final_report' in row) finished = true
      const id = stringOf(at(row, 'sample_id'))
      if (id === undefined) continue
      const sample = samples.get(id) ?? { scores: [] }
      samples.set(id, sample)
      spent.push({ tokens: numberOf(at(row, 'data', 'usage', 'total_tokens')) })
      note(sample, at(row, 'type'), at(row, 'data'))
    }
    // A run that stopped leaves samples that were asked and not yet graded.
    const graded = [...samples].filter(([, sample]) => finished || isGraded(sample))
    return {
      format: 'OpenAI Evals',
      cases: graded.map(([name, sample]) => caseOf({ name, suite }, sample)),
      ...(graded.length > 0 && spendingOf(spent)),
      findings: finished ? [] : [incomplete('The log has no final report', suite)],
    }
  },
}

function note(sample: Sample, type: unknown, data: unknown): void {
  if (!isRecord(data)) return
  if (type === 'match') sample.correct = sample.correct !== false && data.correct === true
  if (type === 'error') sample.error = [data.type, data.message].map(stringOf).filter(Boolean).join(': ')
  if (type !== 'metrics') return
  // The judge's reply held no choice, and the sample was given the lowest score.
  if (data.choice === '__invalid__') sample.invalid = true
  const value = data.metascore ?? data.score ?? data.accuracy
  sample.scores.push(typeof value === 'boolean' ? Number(value) : numberOf(value))
}

const isGraded = ({ correct, error, scores }: Sample): boolean => (correct ?? error) !== undefined || scores.length > 0

function caseOf(facts: CaseFacts, { correct, scores, invalid, error }: Sample): ReadCase {
  if (error !== undefined) return endedBy(facts, error)
  if (correct !== undefined)
    return correct ? { ...facts, outcome: 'passed' } : rejected(facts, 'The answer did not match')
  return invalid ? unscored(facts, "The judge's reply held no valid choice") : scoredBy(facts, scores)
}

export const openaiEvalsTool: Tool = { name: 'OpenAI Evals', formats: [log] }
