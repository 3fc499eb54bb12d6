import { count, passRate, type Counts } from '../../model/counts.js'
import type { JobResult, Observation } from '../../model/observation.js'
import { REASONS } from '../../model/reasons.js'
import { OUTCOMES } from '../bar.js'
import { legOf } from '../wording/cases.js'
import { measuredOf, number, percentage, plural } from '../wording/numbers.js'
import { endingOf } from '../wording/runs.js'
import { cappedTable, details } from './markdown.js'
import type { Page } from './page.js'

const COUNT_HEADERS = ['Measured', 'Passed', 'Failed', 'Blind', 'Skipped']
/** Up to this many suites are in view when the run did not pass. */
const FEW_SUITES = 10

const countCells = (counts: Counts): string[] => [
  counts.total ? measuredOf(counts, '') : 'nothing',
  ...OUTCOMES.map(outcome => (counts[outcome] ? number(counts[outcome]) : '')),
]

export function suites({ result: { judgement }, context, room }: Page): string {
  const all = context.survey.suites
  if (all.length < 2) return ''
  const body = cappedTable(['Suite', ...COUNT_HEADERS], all, room.detail, ({ suite, counts }) => [
    context.code(suite) || 'no suite',
    ...countCells(counts),
  ])
  const { measured, total } = judgement.counts
  const partly = measured > 0 && measured < total
  const title = `${plural(all.length, 'suite')}${partly ? ', the least measured first' : ''}`
  return details(title, body, judgement.blocks && partly && all.length <= FEW_SUITES)
}

export function weakSuites({ result: { judgement }, context, room }: Page): string {
  const headers = ['Suite', 'Against `min-suite-pass-rate`', 'Pass rate', ...COUNT_HEADERS]
  return cappedTable(headers, judgement.weakSuites, Math.min(room.rows, 50), ({ suite, verdict, counts }) => {
    const rate = passRate(counts)
    return [
      context.code(suite) || 'no suite',
      verdict === 'fail' ? '❌ below' : '⚠️ could be below',
      rate === undefined ? '' : percentage(rate),
      ...countCells(counts),
    ]
  })
}

function troubleIn({ cases, findings }: Observation): string {
  const reasons = new Set(findings.map(({ reason }) => reason))
  for (const item of cases) if (item.outcome === 'blind') reasons.add(item.reason)
  return [...reasons].map(reason => REASONS[reason].title).join(', ')
}

/** A row for each shard or matrix leg that was merged. */
export function legs({ result: { observations }, context, room }: Page): string {
  if (observations.length < 2) return ''
  const [own] = observations
  const rows = observations.filter(each => each !== own || each.run !== undefined || each.cases.length > 0)
  return cappedTable(['Leg', ...COUNT_HEADERS, 'Ended with', 'Found'], rows, room.rows, observation => [
    context.code(legOf(observation) || (observation.run?.command ?? '')) || 'reports',
    ...countCells(count(observation.cases)),
    observation.run ? endingOf(observation.run.ending, context) : '',
    troubleIn(observation),
  ])
}

const JOB_RESULTS: Record<JobResult, string> = {
  failure: '❌ failed',
  cancelled: '⚠️ cancelled',
  skipped: '⚠️ skipped',
  success: '✅ succeeded',
}

export function jobs({ result: { observations }, context, room }: Page): string {
  const order = Object.keys(JOB_RESULTS)
  const rows = Object.entries(observations[0].needs ?? {}).sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b))
  return cappedTable(['Job', 'Result'], rows, room.rows, ([job, result]) => [context.code(job), JOB_RESULTS[result]])
}
