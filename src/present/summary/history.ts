import type { CaseRecord, Change } from '../../model/history.js'
import { number } from '../wording/numbers.js'
import {
  amountOf,
  changeOf,
  growthOf,
  hiddenBy,
  levelOf,
  passesOf,
  regressionOf,
  sparklineOf,
  STATES,
  worstFirst,
} from '../wording/trend.js'
import { blocks, bullets, cappedTable, details } from './markdown.js'
import type { Page } from './page.js'

const MOST_ROWS = 20
const ORDER = Object.keys(STATES)

/** What `detect-regression` found, near the top, since it decides the verdict. */
export function regression(page: Page): string {
  const { result, context, room } = page
  const { trend } = result
  if (!trend || !result.regression?.change) return ''
  const { suites } = result.regression
  const row = (kind: string, change: Change, scale: number | undefined): string[] => [
    `${kind} ${context.code(change.name)}`,
    levelOf(change.before, scale),
    levelOf(change.after, scale),
    changeOf(change, scale),
  ]
  const most = Math.min(room.rows, MOST_ROWS)
  const headers = ['Part', 'Earlier runs', 'Now', 'Change']
  const rows = [
    ...trend.spent.map(change => () => [
      context.code(change.name),
      amountOf(change.before),
      amountOf(change.after),
      growthOf(change),
    ]),
    ...worstFirst(trend.scorers).map(change => () => row('Scorer', change, 1)),
    ...worstFirst(suites.length > 1 ? suites : []).map(change => () => row('Suite', change, trend.scale)),
  ]
  return blocks(
    regressionOf(result).join(' '),
    sparklineOf(trend),
    cappedTable(headers, rows, most, cells => cells()),
    records(page),
  )
}

/** What any history adds, for tests too. */
export function history(page: Page): string {
  const { trend, regression: found } = page.result
  if (!trend) return ''
  return blocks(bullets(hiddenBy(trend)), ...(found?.change ? [] : [sparklineOf(trend), records(page)]))
}

/** The cases that broke come first, the steadiest of them at the top. */
function records({ result: { trend, judgement }, context, room }: Page): string {
  const changed = (trend?.records ?? [])
    .filter(({ state }) => state !== 'failing')
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state) || b.passed - a.passed)
  const tally = (state: CaseRecord['state'], words: string): string[] => {
    const times = changed.filter(record => record.state === state).length
    return times ? [`${number(times)} ${words}`] : []
  }
  const title = [...tally('broke', 'broke'), ...tally('flaky', 'flaky'), ...tally('mended', 'mended')].join(', ')
  const list = cappedTable(['Case', 'Now', 'Record'], changed, room.detail, record => [
    context.code([record.name.includes(record.suite) ? '' : record.suite, record.name].filter(Boolean).join(' › ')),
    record.state === 'mended' ? '✅ mended' : `❌ ${STATES[record.state]}`,
    passesOf(record),
  ])
  return title && details(`Cases against their record: ${title}`, list, judgement.reasons.includes('regressed'))
}
