import { checkDeclared } from '../../read/declared.js'
import { companion, type FormatOf } from '../../read/format.js'
import { unscored, rejected, endedBy, type ReadCase } from '../../read/reading.js'
import { namedScores, scoresOfList } from '../../read/scores/scored.js'
import { spendingOf, sumOfKnown, type Spent } from '../../read/scores/spending.js'
import { at, isRecord, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

const FORMAT = 'DeepEval'

const runOf = (document: unknown): unknown => at(document, 'testRunData') ?? document

export const deepevalJson: FormatOf<'json'> = {
  container: 'json',
  recognises: document => ['testCases', 'metricsScores'].every(key => Array.isArray(at(runOf(document), key))),
  read(document) {
    const run = runOf(document)
    const tests = records(at(run, 'testCases')).concat(records(at(run, 'conversationalTestCases')))
    const failed = numberOf(at(run, 'testFailed')) ?? 0
    const total = failed + (numberOf(at(run, 'testPassed')) ?? 0)
    const cases = tests.map(test => caseOf(test, stringOf(at(run, 'testFile'))))
    // Each run is saved under two or three names. It has no id, but its duration has some fifteen digits.
    const seconds = numberOf(at(run, 'runDuration'))
    const runId = seconds ? `${FORMAT} ${seconds} ${total} ${failed}` : undefined
    const counted = checkDeclared(cases, { total, failed: failed - tests.filter(isExcused).length })
    return { format: FORMAT, runId, exitCodes: { failure: [1] }, ...counted, ...spendingOf(tests.map(spentOn)) }
  },
}

/** What `.latest_test_run.json` holds instead once the run is uploaded. */
export const deepevalLink = companion('json', link => isRecord(link) && Object.keys(link).join() === 'testRunLink')

/** A case that is marked as flaky only warns when it fails. */
const isExcused = ({ flaky, success }: JsonRecord): boolean => flaky === true && success === false

/** The cost is that of the judges, and that of the answer where the test gives it. */
const spentOn = ({ evaluationCost, tokenCost, completionTime }: JsonRecord): Spent => ({
  cost: sumOfKnown([numberOf(evaluationCost), numberOf(tokenCost)]),
  milliseconds: typeof completionTime === 'number' ? completionTime * 1000 : undefined,
})

function caseOf(test: JsonRecord, file: string | undefined): ReadCase {
  const facts = { name: stringOf(test.name) ?? '', suite: file ?? '', file }
  if (isExcused(test)) return { ...facts, outcome: 'skipped', message: 'It failed, and is marked as flaky' }
  const metrics = records(test.metricsData).filter(metric => !metric.flaky)
  // A traced test keeps its metrics on its spans.
  if (typeof test.success !== 'boolean' || (metrics.length === 0 && !test.trace)) {
    return unscored(facts, 'No metric decided this case')
  }
  // Some metrics are better when lower, so only a lone one gives the case a score.
  const score = metrics.length === 1 ? numberOf(metrics[0]?.score) : undefined
  const scored = { ...facts, score, ...namedScores(scoresOfList(metrics)) }
  if (test.success) return { ...scored, outcome: 'passed' }

  const unmet = metrics.filter(metric => metric.success === false)
  const refusals = unmet.filter(metric => !metric.error && numberOf(metric.score) !== undefined)
  if (refusals.length > 0) return rejected(scored, refusals.map(describe).join('\n'))
  const error = metrics.map(metric => stringOf(metric.error)).find(Boolean)
  if (error || unmet.length === 0) return endedBy(facts, error)
  return unscored(facts, `${stringOf(unmet[0]?.name) ?? 'A metric'} gave no score`)
}

function describe({ name, score, threshold, reason }: JsonRecord): string {
  const verdict = `${stringOf(name) ?? 'A metric'} scored ${numberOf(score) ?? ''} against a threshold of ${numberOf(threshold) ?? 'none'}`
  return [verdict, stringOf(reason)].filter(Boolean).join(': ')
}
