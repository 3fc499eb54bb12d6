import { attempt } from '../../model/attempt.js'
import type { CaseFacts } from '../../model/case.js'
import { lineRunner } from '../../read/console/line-runner.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { errorFromParts, type ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { at, isRecord, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

const STREAM_START = /^\["start",\{"total":\d+\}\]$/
const HOOK = /^"(?:before|after) (?:all|each)" hook/

/** `tests` leaves out failed hooks and does not mark skips, so the three other lists are read. */
export const mochaJson: FormatOf<'json'> = {
  container: 'json',
  recognises: report =>
    isRecord(at(report, 'stats')) && ['passes', 'failures', 'pending'].every(list => Array.isArray(at(report, list))),
  read(report) {
    const list = (name: string): JsonRecord[] => records(at(report, name))
    const count = (name: string): number | undefined => numberOf(at(report, 'stats', name))
    const failures = list('failures').map(failureOf)
    const cases = failures.concat(
      list('passes').map(test => ({
        outcome: 'passed',
        ...factsOf(test),
        ...(!!test.currentRetry && { flaky: true }),
      })),
      list('pending').map(test => ({ outcome: 'skipped', ...factsOf(test) })),
    )
    return {
      format: 'Mocha JSON',
      ...checkDeclared(cases, { total: count('tests'), failed: count('failures'), skipped: count('pending') }),
      exitCodes: { failure: [Math.min(failures.length, 255) || 1] },
    }
  },
}

/** `--reporter json-stream` prints an event on each line, and only counts the tests that it skipped. */
export const mochaJsonStream = lineRunner({
  format: 'Mocha',
  signature: STREAM_START,
  opens: STREAM_START,
  countsWholes: true,
  rules: [
    {
      on: /^\["(pass|fail|end)",(\{.*\})\]$/,
      then(run, [, event, json = '']) {
        const test = attempt((): unknown => JSON.parse(json))
        if (!isRecord(test)) return
        const [passed, failed, skipped] = [test.passes, test.failures, test.pending].map(numberOf)
        if (event === 'pass') run.add({ outcome: 'passed', ...factsOf(test) })
        else if (event === 'fail') run.add(failureOf({ ...test, err: { message: test.err, stack: test.stack } }))
        else run.finish({ passed, failed, skipped })
      },
    },
  ],
})

function factsOf(test: JsonRecord): CaseFacts {
  const name = stringOf(test.title) ?? ''
  const fullTitle = stringOf(test.fullTitle) ?? ''
  const suite = fullTitle.endsWith(name) ? fullTitle.slice(0, fullTitle.length - name.length).trimEnd() : ''
  return { name, suite, file: stringOf(test.file), seconds: secondsIn(test.duration, 1000) }
}

function failureOf(test: JsonRecord): ReadCase {
  const facts = factsOf(test)
  const error = errorFromParts(stringOf(at(test.err, 'message')), stringOf(at(test.err, 'stack')))
  // A cause keeps only its enumerable fields, so often just its code.
  for (let cause = at(test.err, 'cause'); isRecord(cause); cause = cause.cause) {
    error.trace += `\nCaused by: ${stringOf(cause.message) ?? [cause.syscall, cause.code].filter(stringOf).join(' ')}`
  }
  return { outcome: 'failed', ...facts, ...error, ...(HOOK.test(facts.name) && { whole: true }) }
}
