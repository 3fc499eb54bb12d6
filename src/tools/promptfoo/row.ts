import { createHash } from 'node:crypto'
import type { CaseFacts } from '../../model/case.js'
import { endedBy, unscored, rejected, type ReadCase } from '../../read/reading.js'
import { namedScores, type NamedScore } from '../../read/scores/scored.js'
import { sumOfKnown, type Spent } from '../../read/scores/spending.js'
import { secondsIn } from '../../read/seconds.js'
import { at, isRecord, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

const PROVIDER_ERROR = 2

/** How providers word a failed call. Older releases, and the similarity checks, mark a dead judge in no other way. */
const FAILED_CALL = /^(?:API (?:call |response )?error|Could not perform remote grading|Error calling )/

/** The judge replied, but with no verdict. */
const NO_VERDICT =
  /^(?:Could not (?:extract|parse) |Error parsing output|No output$|[\w -]{1,30} produced (?:a )?malformed )/

export const isRow = (row: unknown): row is JsonRecord =>
  isRecord(row) && typeof row.success === 'boolean' && 'promptIdx' in row && 'testIdx' in row

export const hasNoAssertions = (row: JsonRecord): boolean => at(row, 'gradingResult', 'reason') === 'No assertions'

/** One test against one prompt and provider. */
export function caseOfRow(row: JsonRecord): ReadCase {
  const facts = factsOf(row)
  const grading = row.gradingResult
  if (row.failureReason === PROVIDER_ERROR || (!row.success && !grading)) return endedBy(facts, stringOf(row.error))
  if (hasNoAssertions(row)) return unscored(facts, 'No assertions')

  const checks = records(at(grading, 'componentResults'))
  const scored = { ...facts, score: numberOf(row.score), ...namedScores(checks.flatMap(scoreOfCheck)) }
  if (row.success) {
    // Older releases negate a dead judge's "no" under `not-llm-rubric`. A check of weight 0 always passes.
    const negated = checks.find(check => check.pass && isDeadJudge(check) && at(check, 'assertion', 'weight') !== 0)
    return negated ? endedBy(facts, stringOf(negated.reason)) : { ...scored, outcome: 'passed' }
  }

  // An `assert-set` is listed beside its members, which are the ones that tell.
  const unmet = checks.filter(check => !check.pass && !check.componentResults)
  const dead = unmet.filter(isDeadJudge)
  const refusals = unmet.filter(check => !isDeadJudge(check))
  if (dead[0] && (refusals.length === 0 || couldReachThreshold(row, checks))) {
    const failure = endedBy(facts, stringOf(dead[0].reason))
    return NO_VERDICT.test(failure.message) ? unscored(facts, 'The judge replied with no verdict') : failure
  }
  const reasons = refusals.map(check => stringOf(check.reason)).join('\n')
  return rejected(scored, reasons || (stringOf(row.error) ?? ''))
}

/** A check goes by its `metric`, or else by its type. */
function scoreOfCheck(check: JsonRecord): NamedScore[] {
  const name = stringOf(at(check, 'assertion', 'metric')) ?? stringOf(at(check, 'assertion', 'type'))
  return name === undefined || isDeadJudge(check) ? [] : [[name, numberOf(check.score)]]
}

/** The tokens are those of the provider under test and of the judges. */
export const spentOn = (row: JsonRecord): Spent => ({
  cost: numberOf(row.cost),
  tokens: sumOfKnown(
    [at(row, 'response', 'tokenUsage'), at(row, 'gradingResult', 'tokensUsed')].map(usage =>
      numberOf(at(usage, 'total')),
    ),
  ),
  milliseconds: row.failureReason === PROVIDER_ERROR ? undefined : numberOf(row.latencyMs),
})

/** Named as in promptfoo's own JUnit report. */
function factsOf(row: JsonRecord): CaseFacts {
  const provider = [at(row, 'provider', 'label'), at(row, 'provider', 'id')].map(stringOf).find(Boolean)
  const vars = isRecord(row.vars) ? Object.values(row.vars) : []
  const title = [at(row, 'testCase', 'description'), ...vars].map(stringOf).find(Boolean)
  const test = `test ${(numberOf(row.testIdx) ?? 0) + 1}`
  return {
    name: title ? `${test}: ${title}` : test,
    trialOf: trialOf(row, title),
    seconds: secondsIn(row.latencyMs, 1000),
    suite: `[${provider ?? 'provider'}] prompt ${(numberOf(row.promptIdx) ?? 0) + 1}`,
  }
}

/** Each repeat has a number of its own, and so has each test after one that is added. What it asks and checks stays. */
function trialOf(row: JsonRecord, title = 'test'): string {
  const asked = JSON.stringify([at(row, 'testCase', 'vars') ?? row.vars, at(row, 'testCase', 'assert')])
  return `${title} (${createHash('sha256').update(asked).digest('hex').slice(0, 6)})`
}

const isDeadJudge = (check: JsonRecord): boolean =>
  at(check, 'metadata', 'graderError') === true || FAILED_CALL.test(stringOf(check.reason) ?? '')

/** With a `threshold`, a check that said no does not decide the test if the dead judge could have lifted the score. */
function couldReachThreshold(row: JsonRecord, checks: JsonRecord[]): boolean {
  const threshold = numberOf(at(row, 'testCase', 'threshold'))
  if (threshold === undefined || checks.some(check => check.componentResults)) return false
  let best = 0
  let weights = 0
  for (const check of checks) {
    const weight = numberOf(at(check, 'assertion', 'weight')) ?? 1
    best += weight * (isDeadJudge(check) ? 1 : (numberOf(check.score) ?? 0))
    weights += weight
  }
  return best >= threshold * weights
}
