import { stripVTControlCharacters } from 'node:util'
import type { CaseFacts } from '../../model/case.js'
import { incomplete, type Finding } from '../../model/observation.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { hasLostCause, notBuilt, endedBy, unscored, rejected, type ReadCase } from '../../read/reading.js'
import { namedScores, scoresOfList } from '../../read/scores/scored.js'
import { secondsIn } from '../../read/seconds.js'
import { at, numberOf, records, stringOf, strings, type JsonRecord } from '../../text/json.js'
import { withoutAdvice } from './files.js'

const FILE_ERROR = '● Test suite failed to run'
const HOOK_HINT =
  "Vitest's JSON leaves out the error of a `describe` block's hook. Add `--reporter=default` to show it."

/** `jest --json`, and Vitest's `json` reporter, which follows it loosely. */
export const jestJson: FormatOf<'json'> = {
  container: 'json',
  recognises: document => at(document, 'numTotalTests') !== undefined && Array.isArray(at(document, 'testResults')),
  read(document) {
    const isJest = at(document, 'wasInterrupted') !== undefined
    const header = (name: string): number | undefined => numberOf(at(document, name))
    const files = records(at(document, 'testResults'))
    const tests = files.flatMap(file =>
      testsOf(file)
        // To Jest, `pending` is a skip. To Vitest it is a test that the run never finished.
        .filter(test => isJest || test.status !== 'pending')
        .map(test => caseOfTest(test, pathOf(file))),
    )
    const wholes = files.flatMap(file => fileError(file, isJest) ?? [])
    const { cases, findings } = checkDeclared(tests, {
      total: header('numTotalTests'),
      failed: header('numFailedTests'),
    })
    return {
      format: isJest ? 'Jest JSON' : 'Vitest JSON',
      cases: cases.concat(wholes),
      findings: findings.concat(earlyStop(document, files, isJest)),
      hints: !isJest && wholes.some(hasLostCause) ? [HOOK_HINT] : [],
    }
  },
}

// What a custom reporter or results processor receives has the second of each pair of names.
const testsOf = (file: JsonRecord): JsonRecord[] => records(file.assertionResults ?? file.testResults)
const pathOf = (file: JsonRecord): string => stringOf(file.name ?? file.testFilePath) ?? ''

function caseOfTest(test: JsonRecord, file: string): ReadCase {
  const scores = records(at(test, 'meta', 'eval', 'scores'))
  const facts: CaseFacts = {
    name: stringOf(test.title) ?? '',
    suite: strings(test.ancestorTitles).join(' › '),
    file,
    line: numberOf(at(test, 'location', 'line')),
    seconds: secondsIn(test.duration, 1000),
    score: numberOf(at(test, 'meta', 'eval', 'avgScore')),
    ...namedScores(scoresOfList(scores)),
  }
  const errors = strings(test.failureMessages)
  // Jest counts the tries. Vitest keeps the errors of the earlier ones.
  if (test.status === 'passed')
    return { ...facts, outcome: 'passed', flaky: (numberOf(test.invocations) ?? 1) > 1 || errors.length > 0 }
  if (/^(?:pending|skipped|todo|disabled)$/.test(stringOf(test.status) ?? '')) return { ...facts, outcome: 'skipped' }
  const failure = endedBy(facts, errors.join('\n'))
  if (!at(test, 'meta', 'eval', 'thresholdFailed')) return failure
  // vitest-evals counts a judge's null as 0, and quotes the model's answer below the line with the score.
  return scores.length > 0 && scores.every(({ score }) => score === null)
    ? unscored({ ...facts, score: undefined }, 'Every judge gave null')
    : rejected(facts, failure.message)
}

/** What failed a file beside its tests: its import, or a hook. */
function fileError(file: JsonRecord, isJest: boolean): ReadCase | undefined {
  if (file.status !== 'failed' && !file.testExecError) return undefined
  const tests = testsOf(file)
  const printed = stripVTControlCharacters(stringOf(file.message ?? file.failureMessage) ?? '')
  // Jest's message repeats each test's failure before the file's own.
  const heading = printed.lastIndexOf(FILE_ERROR)
  const error = heading >= 0 ? printed.slice(heading + FILE_ERROR.length) : isJest && tests.length > 0 ? '' : printed
  if (!error && tests.some(test => test.status === 'failed')) return undefined

  const failure = endedBy({ name: pathOf(file), suite: '', file: pathOf(file), whole: true }, error)
  return tests.length > 0 ? failure : notBuilt(failure.name, { ...withoutAdvice(failure), causeUnknown: undefined })
}

/** After `--bail`, Jest leaves out the files that it did not reach, and Vitest lists them as passed with no tests. */
function earlyStop(document: unknown, files: JsonRecord[], isJest: boolean): Finding[] {
  const isUnreached = (file: JsonRecord): boolean =>
    !isJest && at(document, 'success') === false && file.status === 'passed' && testsOf(file).length === 0
  const planned = isJest ? (numberOf(at(document, 'numTotalTestSuites')) ?? 0) : files.length
  const reached = files.filter(file => !isUnreached(file)).length
  if (reached >= planned && !at(document, 'wasInterrupted')) return []
  return [incomplete(`The run stopped after ${reached} of ${planned} test files`)]
}
