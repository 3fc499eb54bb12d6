import { incomplete, type Finding } from '../../model/observation.js'
import { Unreadable } from '../../model/unreadable.js'
import { checkDeclared } from '../../read/declared.js'
import type { FormatOf } from '../../read/format.js'
import type { ReadCase } from '../../read/reading.js'
import { spendingOf, type Spent } from '../../read/scores/spending.js'
import { at, numberOf, records, type JsonRecord } from '../../text/json.js'
import { caseOfRow, hasNoAssertions, isRow, spentOn } from './row.js'
import { MADE_UP_CASE, PROMPTFOO } from './shared.js'

/** promptfoo gives up at the first of these from the provider under test. */
const FINAL_STATUSES: unknown[] = [401, 403, 404, 501]

/** `-o` wraps the summary with the configuration. The Node API returns it bare. */
const summaryOf = (document: unknown): unknown => (at(document, 'stats') ? document : at(document, 'results'))

export const promptfooJson: FormatOf<'json'> = {
  container: 'json',
  recognises: document =>
    Array.isArray(at(summaryOf(document), 'results')) &&
    ['successes', 'failures', 'tokenUsage'].every(key => at(summaryOf(document), 'stats', key) !== undefined),
  read(document) {
    const summary = summaryOf(document)
    const rows = records(at(summary, 'results'))
    const stat = (name: string): number => numberOf(at(summary, 'stats', name)) ?? 0
    const failed = stat('failures') + stat('errors')
    const { cases, findings } = checkDeclared(rows.map(caseOfRow), { total: stat('successes') + failed, failed })
    const planned = againstPlan(rows, at(document, 'config'))
    return { ...PROMPTFOO, cases, findings: findings.concat(planned), ...spendingOf(rows.map(spentOn)) }
  },
}

export const promptfooJsonLines: FormatOf<'json-lines'> = {
  container: 'json-lines',
  recognises: ([first]) => isRow(first),
  read(rows) {
    const cases: ReadCase[] = []
    const spent: Spent[] = []
    for (const row of rows) {
      if (!isRow(row)) throw new Unreadable(`row ${cases.length + 1} is not a promptfoo result`)
      cases.push(caseOfRow(row))
      spent.push(spentOn(row))
    }
    return { ...PROMPTFOO, cases, ...spendingOf(spent) }
  },
}

function againstPlan(rows: JsonRecord[], config: unknown): Finding[] {
  const tests = at(config, 'tests') ?? []
  if (!config || !Array.isArray(tests)) return []
  if (tests.length === 0 && records(at(config, 'scenarios')).length === 0) {
    return rows.length > 0 && rows.every(hasNoAssertions) ? [MADE_UP_CASE] : []
  }
  // A filter also leaves fewer rows than tests, so the shortfall alone shows nothing.
  const reached = new Set(rows.map(row => row.testIdx)).size
  const status = rows
    .map(row => at(row, 'response', 'metadata', 'http', 'status'))
    .find(candidate => FINAL_STATUSES.includes(candidate))
  if (typeof status !== 'number' || reached >= tests.length) return []
  const evidence = `promptfoo stopped at HTTP ${status}, after ${reached} of ${tests.length} tests`
  return [incomplete(evidence)]
}
