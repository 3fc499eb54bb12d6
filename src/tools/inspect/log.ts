import { incomplete, type Finding } from '../../model/observation.js'
import { companion, type FormatOf } from '../../read/format.js'
import { unnamed, endedBy, unscored, rejected, type ReadCase, type Reading } from '../../read/reading.js'
import { scoredByNames } from '../../read/scores/scored.js'
import { spendingOf, sumOfKnown, type Spent } from '../../read/scores/spending.js'
import { at, isRecord, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

const FORMAT = 'Inspect AI'

/** As Inspect's own `value_to_float` has them. */
const GRADES = new Map(Object.entries({ C: 1, P: 0.5, I: 0, N: 0, yes: 1, true: 1, no: 0, false: 0 }))

const isLog = (document: unknown): boolean =>
  ['task', 'model', 'run_id'].every(key => typeof at(document, 'eval', key) === 'string')

export const inspectJson: FormatOf<'json'> = {
  container: 'json',
  recognises: isLog,
  read: log => readLog(log, records(at(log, 'samples'))),
}

/** `inspect eval-set` writes its plan and an index of the logs beside them. */
export const inspectIndex = companion('json', document => {
  const isIndex = ([name, header]: [string, unknown]): boolean => /\.(?:eval|json)$/.test(name) && isLog(header)
  return (
    isRecord(document) && (('eval_set_id' in document && 'tasks' in document) || Object.entries(document).some(isIndex))
  )
})

/** `samples` are whole samples or their summaries, one for each epoch. */
export function readLog(header: unknown, samples: JsonRecord[]): Reading {
  const suite = `${stringOf(at(header, 'eval', 'task')) ?? ''} (${stringOf(at(header, 'eval', 'model')) ?? ''})`
  const status = stringOf(at(header, 'status')) ?? 'started'
  const planned = numberOf(at(header, 'results', 'total_samples')) ?? 0
  const epochs = numberOf(at(header, 'eval', 'config', 'epochs')) ?? 1
  // Samples that were under way when the task stopped are logged with this error.
  const ended = samples.filter(sample => !errorOf(sample)?.startsWith('CancelledError'))
  let cases = ended.map(sample => caseOf(sample, suite, epochs))

  const findings: Finding[] = []
  const stopped = (evidence: string): number => findings.push(incomplete(evidence, suite))
  let deselected = 0
  if (status !== 'success') {
    stopped(`The log's status is "${status}", after ${cases.length} of ${planned || 'its'} samples`)
    const error = errorOf(header)
    if (error && !ended.some(errorOf)) cases.push(endedBy({ name: suite, suite, whole: true }, error))
  } else if (samples.length === 0) {
    cases = unnamed(planned, unscored({ name: '', suite }, 'The log holds no samples. Remove --no-log-samples'))
  } else if (cases.length < planned) {
    if (at(header, 'results', 'early_stopping')) deselected = planned - cases.length
    else stopped(`The log counts ${planned} samples, and ${cases.length} are there`)
  }
  // `inspect log convert` leaves one log in both forms.
  const runId = stringOf(at(header, 'eval', 'eval_id'))
  return { format: FORMAT, cases, findings, deselected, runId, ...spendingOf(ended.map(spentOn)) }
}

/** Over all the models of a sample, its graders among them. */
function spentOn({ model_usage: usage, total_time: seconds }: JsonRecord): Spent {
  const models = Object.values(isRecord(usage) ? usage : {})
  const sumOf = (key: string): number | undefined => sumOfKnown(models.map(model => numberOf(at(model, key))))
  const milliseconds = typeof seconds === 'number' ? seconds * 1000 : undefined
  return { cost: sumOf('total_cost'), tokens: sumOf('total_tokens'), milliseconds }
}

/** A summary has only the message. */
function errorOf(holder: unknown): string | undefined {
  const error = at(holder, 'error')
  return stringOf(error) ?? stringOf(at(error, 'message'))
}

function caseOf(sample: JsonRecord, suite: string, epochs: number): ReadCase {
  const id = stringOf(sample.id) ?? `sample ${numberOf(sample.id) ?? ''}`
  const facts =
    epochs > 1 ? { name: `${id}, epoch ${numberOf(sample.epoch) ?? 1}`, suite, trialOf: id } : { name: id, suite }
  // With `score_on_error` a sample has a score too, which is the outage's and not the model's.
  const error = errorOf(sample)
  if (error !== undefined) return endedBy(facts, error)
  const named = Object.entries(isRecord(sample.scores) ? sample.scores : {}).flatMap(
    ([scorer, score]): [string, unknown][] => {
      const value = at(score, 'value')
      if (Array.isArray(value)) return value.map(part => [scorer, part])
      return isRecord(value) ? Object.entries(value) : [[scorer, value]]
    },
  )
  const values = named.map(([, value]) => value)
  const scored = scoredByNames(
    facts,
    named.map(([scorer, value]) => [scorer, asNumber(value)]),
  )
  // These letters are verdicts, so they need no `pass-score` even where other samples have partial credit.
  const areVerdicts = values.length > 0 && values.every(value => value === 'C' || value === 'I' || value === 'N')
  if (!areVerdicts) return scored
  const graded = { ...facts, score: scored.score, scores: scored.scores }
  return scored.score === 1 ? { ...graded, outcome: 'passed' } : rejected(graded, 'The answer was graded incorrect')
}

function asNumber(value: unknown): number | undefined {
  if (typeof value === 'boolean') return Number(value)
  if (typeof value !== 'string' || !value.trim()) return numberOf(value)
  return GRADES.get(value) ?? GRADES.get(value.toLowerCase()) ?? numberOf(Number(value))
}
