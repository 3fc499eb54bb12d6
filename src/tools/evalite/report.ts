import type { FormatOf } from '../../read/format.js'
import { at, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'
import type { ReadCase } from '../../read/reading.js'
import { endedBy } from '../../read/scores/ended-by.js'
import { scoredBy } from '../../read/scores/scored.js'

/** Version 1 calls an eval a suite, and a result an eval. */
const evalsOf = (document: unknown): unknown => at(document, 'evals') ?? at(document, 'suites')

export const evaliteJson: FormatOf<'json'> = {
  container: 'json',
  recognises: document => at(document, 'run', 'runType') !== undefined && Array.isArray(evalsOf(document)),
  read: document => ({
    format: 'evalite',
    cases: records(evalsOf(document)).flatMap(group =>
      records(group.results ?? group.evals).map((result, index) => caseOf(result, index, group)),
    ),
  }),
}

function caseOf(result: JsonRecord, index: number, group: JsonRecord): ReadCase {
  const facts = {
    name: stringOf(result.input) ?? `row ${index + 1}`,
    suite: stringOf(group.name) ?? '',
    file: stringOf(group.filepath),
  }
  // `success` means only that nothing threw. After a throw, `output` holds the error.
  if (result.status === 'fail') return endedBy(facts, errorText(result.output))
  const values = records(result.scores).map(({ score }) => numberOf(score))
  return scoredBy(facts, values)
}

function errorText(error: unknown): string | undefined {
  const text = stringOf(error) ?? stringOf(at(error, 'stack')) ?? stringOf(at(error, 'message'))
  const cause = at(error, 'cause')
  const causeText = stringOf(at(cause, 'stack')) ?? stringOf(at(cause, 'message'))
  return text && causeText ? `${text}\nCaused by: ${causeText}` : text
}
