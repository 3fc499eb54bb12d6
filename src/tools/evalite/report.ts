import type { FormatOf } from '../../read/format.js'
import { endedBy, type ReadCase } from '../../read/reading.js'
import { scoredByNames, scoresOfList } from '../../read/scores/scored.js'
import { spendingOf, sumOfKnown, type Spent } from '../../read/scores/spending.js'
import { at, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

/** Version 1 calls an eval a suite, and a result an eval. */
const evalsOf = (document: unknown): unknown => at(document, 'evals') ?? at(document, 'suites')

export const evaliteJson: FormatOf<'json'> = {
  container: 'json',
  recognises: document => at(document, 'run', 'runType') !== undefined && Array.isArray(evalsOf(document)),
  read(document) {
    const groups = records(evalsOf(document))
    const resultsOf = (group: JsonRecord): JsonRecord[] => records(group.results ?? group.evals)
    return {
      format: 'evalite',
      cases: groups.flatMap(group => resultsOf(group).map((result, index) => caseOf(result, index, group))),
      ...spendingOf(groups.flatMap(resultsOf).map(spentOn)),
    }
  },
}

const spentOn = (result: JsonRecord): Spent => ({
  tokens: sumOfKnown(records(result.traces).map(({ totalTokens }) => numberOf(totalTokens))),
  milliseconds: result.status === 'fail' ? undefined : numberOf(result.duration),
})

function caseOf(result: JsonRecord, index: number, group: JsonRecord): ReadCase {
  const facts = {
    name: stringOf(result.input) ?? `row ${index + 1}`,
    suite: stringOf(group.name) ?? '',
    file: stringOf(group.filepath),
    // Trials of a row follow each other, and an input that is no text gives them no name to share.
    ...(typeof result.trialIndex === 'number' &&
      typeof result.input !== 'string' && { trialOf: `row ${index + 1 - result.trialIndex}` }),
  }
  // `success` means only that nothing threw. After a throw, `output` holds the error.
  if (result.status === 'fail') return endedBy(facts, errorText(result.output))
  return scoredByNames(facts, scoresOfList(result.scores))
}

function errorText(error: unknown): string | undefined {
  const text = stringOf(error) ?? stringOf(at(error, 'stack')) ?? stringOf(at(error, 'message'))
  const cause = at(error, 'cause')
  const causeText = stringOf(at(cause, 'stack')) ?? stringOf(at(cause, 'message'))
  return text && causeText ? `${text}\nCaused by: ${causeText}` : text
}
