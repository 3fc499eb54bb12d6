import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import { failedThenPassed } from '../../read/junit/attempts.js'
import { errorFromParts, type ReadCase } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import type { Tool } from '../../read/tool.js'
import { at, isRecord, numberOf, records, stringOf, type JsonRecord } from '../../text/json.js'

/** Early producers leave out `reportFormat`. */
export const ctrf: FormatOf<'json'> = {
  container: 'json',
  recognises: report =>
    Array.isArray(at(report, 'results', 'tests')) &&
    (at(report, 'reportFormat') === 'CTRF' || isRecord(at(report, 'results', 'tool'))),
  read(report) {
    const count = (name: string): number => numberOf(at(report, 'results', 'summary', name)) ?? 0
    const cases = records(at(report, 'results', 'tests')).map(caseOf)
    const skipped = count('skipped') + count('pending')
    return {
      format: 'CTRF',
      ...checkDeclared(cases, { total: count('tests'), failed: count('failed'), skipped }),
      failedThenPassed: failedThenPassed(cases),
    }
  },
}

function caseOf(test: JsonRecord): ReadCase {
  const file = stringOf(test.filePath)
  const suite =
    (Array.isArray(test.suite) ? test.suite.filter(stringOf).join(' > ') : stringOf(test.suite)) ?? file ?? ''
  const facts = {
    name: stringOf(test.name) ?? '',
    suite,
    file,
    line: numberOf(test.line),
    seconds: secondsIn(test.duration, 1000),
  }
  if (test.status === 'passed') return { outcome: 'passed', ...facts, ...(test.flaky === true && { flaky: true }) }
  if (isLeftOut(test)) return { outcome: 'skipped', ...facts, message: stringOf(test.message) }
  return { outcome: 'failed', ...facts, ...errorFromParts(stringOf(test.message), stringOf(test.trace)) }
}

/** The format has no status for an error, so some producers file one under `other`. */
function isLeftOut({ status, rawStatus, trace }: JsonRecord): boolean {
  if (status !== 'other') return status === 'skipped' || status === 'pending'
  return !trace && !/error|fail|broken|crash|time|interrupt|abort/i.test(stringOf(rawStatus) ?? '')
}

export const ctrfTool: Tool = { name: 'CTRF', formats: [ctrf] }
