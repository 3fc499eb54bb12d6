import { OUTCOMES } from '../../model/case.js'
import { count, passRate, type Counts } from '../../model/counts.js'
import { cutOffBy } from '../../model/cut-off.js'
import type { JobResult, Observation } from '../../model/observation.js'
import { isFailing, REASONS } from '../../model/reasons.js'
import { legOf } from '../wording/cases.js'
import { number, percentage, plural, duration } from '../wording/numbers.js'
import { endingOf } from '../wording/runs.js'
import { caseTable } from './case-lists.js'
import { cappedTable, type Fold } from './markdown.js'
import type { Page } from './page.js'

const COUNT_HEADERS = ['Measured', 'Passed', 'Failed', 'Blind', 'Skipped']
/** Up to this many suites are in view when the run did not pass. */
const FEW_SUITES = 10

const countCells = (counts: Counts): string[] => [
  counts.total ? `${number(counts.measured)} of ${number(counts.total)}` : '0',
  ...OUTCOMES.map(outcome => (counts[outcome] ? number(counts[outcome]) : '')),
]

const timeOf = (seconds: number | undefined): string => (seconds && seconds >= 0.0005 ? duration(seconds) : '')

export function suites({ result: { judgement, observations }, context, room }: Page): Fold[] {
  const all = context.survey.suites
  if (all.length < 2 || (!judgement.counts.measured && cutOffBy(judgement))) return []
  const body = cappedTable(['Suite', ...COUNT_HEADERS, 'Time'], all, room.detail, ({ suite, counts, seconds }) => [
    context.code(suite) || 'no suite',
    ...countCells(counts),
    timeOf(seconds),
  ])
  const { measured, total } = judgement.counts
  const partly = measured > 0 && measured < total
  const gist = plural(all.length, 'suite')
  const isTheNews = judgement.verdict === 'blind' && !cutOffBy(judgement) && observations.length === 1
  const open = isTheNews && partly && all.length <= FEW_SUITES
  return [{ title: `${gist}${partly ? ', the least measured first' : ''}`, gist, body, open }]
}

export function slowest(page: Page): Fold[] {
  const timed = page.context.survey.slowest.filter(({ item }) => timeOf(item.seconds))
  if (!timed.length || !page.room.detail) return []
  const body = caseTable(page, timed, timed.length, ['Time'], ({ item }) => [timeOf(item.seconds)])
  return [{ title: 'The slowest cases', gist: 'the slowest cases', body }]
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

/** What a leg showed, before any threshold or allowance. */
function legRow(observation: Observation): { mark: string; observation: Observation; counts: Counts; found: string } {
  const [counts, found] = [count(observation.cases), troubleIn(observation)]
  const ending = observation.run?.ending
  const endedBadly = !!ending && (ending.kind !== 'exit' || ending.code !== 0)
  const isFailed =
    counts.failed > 0 || observation.findings.some(({ reason }) => isFailing(reason)) || (endedBadly && !found)
  return { mark: isFailed ? '❌' : found || !counts.measured ? '⚠️' : '✅', observation, counts, found }
}

/** A row for each shard or matrix leg that was merged. */
export function legs({ result: { observations }, context, room }: Page): string {
  if (observations.length < 2) return ''
  const [own] = observations
  const order = ['❌', '⚠️', '✅']
  const rows = observations
    .filter(each => each !== own || each.run !== undefined || (each.cases.length > 0 && each.sources.length > 0))
    .map(legRow)
    .sort((a, b) => order.indexOf(a.mark) - order.indexOf(b.mark))
  const headers = ['Leg', ...COUNT_HEADERS, 'Time', 'Found']
  return cappedTable(headers, rows, room.rows, ({ mark, observation, counts, found }) => {
    const { run } = observation
    const isOdd = run && mark !== '✅' && !found && !counts.failed
    return [
      `${mark} ${context.code(legOf(observation) || (run?.command ?? '')) || 'reports'}`,
      ...countCells(counts),
      timeOf(run?.seconds),
      isOdd ? `Ended with ${endingOf(run.ending, context)}` : found,
    ]
  })
}

const JOB_LABELS: Record<JobResult, string> = {
  failure: '❌ failed',
  cancelled: '⚠️ cancelled',
  skipped: '⚠️ skipped',
  success: '✅ succeeded',
}

export function jobs({ result: { observations, judgement }, context, room }: Page): string {
  const order = Object.keys(JOB_LABELS)
  // A job with legs is in their table, unless it failed where they show nothing.
  const withLegs = new Set(observations.slice(1).map(({ job }) => job))
  const named = new Set(judgement.causes.map(({ subject }) => subject))
  const rows = Object.entries(observations[0].needs ?? {})
    .filter(([job]) => !withLegs.has(job) || named.has(job))
    .sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b))
  if (withLegs.size && rows.every(([, result]) => result === 'success')) {
    const names = rows.slice(0, room.rows).map(([job]) => context.code(job))
    return rows.length ? `✅ Also succeeded: ${names.join(', ')}.` : ''
  }
  return cappedTable(['Job', 'Result'], rows, room.rows, ([job, result]) => [context.code(job), JOB_LABELS[result]])
}
