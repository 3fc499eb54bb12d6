import type { CaseFacts } from '../../model/case.js'
import { groupBy } from '../../model/group-by.js'
import { incomplete } from '../../model/observation.js'
import { COMPANION, type Report } from '../../read/contents.js'
import type { FormatOf } from '../../read/format.js'
import { errorFromParts, type ReadCase, type Reading } from '../../read/reading.js'
import { secondsIn } from '../../read/seconds.js'
import { at, numberOf, records, stringOf } from '../../text/json.js'

const format = 'Allure'

/** Each attempt at a test has a file of its own. */
interface AllureAttempt extends Reading {
  historyId?: string
  stop?: number
}

const hasId = (document: unknown): boolean => typeof at(document, 'uuid') === 'string'
const isList = (document: unknown, key: string): boolean => Array.isArray(at(document, key))

/** One test, whose steps are no cases. */
export const allureResult: FormatOf<'json'> = {
  container: 'json',
  recognises: result => hasId(result) && isList(result, 'labels') && numberOf(at(result, 'start')) !== undefined,
  read(result): AllureAttempt {
    const label = (name: string): string | undefined =>
      stringOf(records(at(result, 'labels')).find(one => one.name === name)?.value)
    const name = stringOf(at(result, 'name')) ?? ''
    const suite = ['parentSuite', 'suite', 'subSuite'].flatMap(part => label(part) ?? []).join(' > ')
    const seconds = secondsIn(Number(at(result, 'stop')) - Number(at(result, 'start')), 1000)
    const found = caseOf({ name, suite, seconds }, result)
    return {
      format,
      cases: found ? [found] : [],
      findings: found ? [] : [incomplete(`${name} has no result`)],
      historyId: stringOf(at(result, 'historyId')),
      stop: numberOf(at(result, 'stop')),
    }
  },
}

/** The fixtures of some tests. A failed setup also breaks its tests, but a failed teardown is told only here. */
export const allureContainer: FormatOf<'json'> = {
  container: 'json',
  recognises: container => hasId(container) && ['children', 'befores', 'afters'].some(key => isList(container, key)),
  read(container) {
    const cases = records(at(container, 'afters'))
      .flatMap(fixture => caseOf({ name: stringOf(fixture.name) ?? '', suite: '', whole: true }, fixture) ?? [])
      .filter(({ outcome }) => outcome === 'failed')
    return cases.length > 0 ? { format, cases } : COMPANION
  },
}

function caseOf(facts: CaseFacts, result: unknown): ReadCase | undefined {
  const status = at(result, 'status')
  const [message, trace] = ['message', 'trace'].map(key => stringOf(at(result, 'statusDetails', key)))
  if (status === 'passed') return { ...facts, outcome: 'passed' }
  if (status === 'skipped') return { ...facts, outcome: 'skipped', message }
  if (status !== 'failed' && status !== 'broken') return undefined
  return { ...facts, outcome: 'failed', ...errorFromParts(message, trace) }
}

const attemptIn = ({ reading }: Report): AllureAttempt => reading

/** As in Allure's own report, the last attempt counts. A skip mends no failure, though. */
export function joinAttempts(reports: Report[]): Report[] {
  const joined = new Map<Report, Reading>()
  const withHistory = reports.filter(report => attemptIn(report).historyId)
  for (const attempts of groupBy(withHistory, report => attemptIn(report).historyId).values()) {
    const ran = attempts.filter(({ reading }) => reading.cases.some(({ outcome }) => outcome !== 'skipped'))
    const last = ran.sort((a, b) => (attemptIn(a).stop ?? 0) - (attemptIn(b).stop ?? 0)).pop()
    if (!last || !ran.length) continue
    const flaky = ran.some(({ reading }) => reading.cases.some(({ outcome }) => outcome === 'failed'))
    const cases = last.reading.cases.map(found => (flaky && found.outcome === 'passed' ? { ...found, flaky } : found))
    joined.set(last, { ...last.reading, cases })
    for (const earlier of ran) joined.set(earlier, { format, cases: [], detail: 'an earlier attempt' })
  }
  return reports.map(report => ({ ...report, reading: joined.get(report) ?? report.reading }))
}
