import { contradiction, incomplete, type Finding } from '../../../model/observation.js'
import { isRecord, numberOf, type JsonRecord } from '../../../text/json.js'
import { checkDeclared } from '../../declared.js'
import { failedWhole, type ReadCase } from '../../reading.js'
import { oneOf, snakeCase } from '../spelling.js'
import { completed, countOutcomes, isWhole, tallyOf, type StatedCounts } from '../tally.js'
import { truthOf, verdictOf } from '../verdict-words.js'
import type { Cells } from './cells.js'
import { isSummaryKey, isWrapperKey } from './keys.js'

const isUnfinished = oneOf(
  'aborted cancelled canceled interrupted incomplete partial running started in_progress stopped_early dry_run',
)

/** The counts that a record gives, itself or in its `summary` or `result`. */
export function declaredIn(record: JsonRecord): StatedCounts {
  const summaries = Object.entries(record).flatMap(([key, value]) =>
    isRecord(value) && (isSummaryKey(snakeCase(key)) || isWrapperKey(key)) ? [value] : [],
  )
  const tallies = [record, ...summaries].map(holder => {
    // `{calls: 9, success: 9, failed: 0}` counts calls, and `{total: 86, max: 100}` points.
    const isOfCases =
      'passed' in holder ||
      !Object.keys(holder).some(key => /^(?:calls|requests|max|max_score|max_points|out_of)$/.test(key))
    return isOfCases ? tallyOf(Object.entries(holder)) : {}
  })
  return tallies.find(isWhole) ?? tallies.reduce((all, tally) => ({ ...tally, ...all }))
}

/** Holds the counts that a file or a group gives for itself against its rows. */
export function checkAgainstRows(rows: ReadCase[], tally: StatedCounts, findings: Finding[]): ReadCase[] {
  const counts = countOutcomes(rows)
  // Beside scores, a lone total is their sum, and the script has a pass mark of its own.
  if (counts.scored > 0 && !isWhole(tally)) return rows
  const skipped = tally.skipped ?? counts.skipped
  const failed = isWhole(tally) ? completed({ ...tally, skipped }).failed : tally.failed
  const total = isWhole(tally) ? (tally.total ?? completed(tally).total) : (tally.total ?? tally.passed)
  const checked = checkDeclared(rows, { total, skipped, failed })
  for (const finding of checked.findings) findings.push(finding)

  const couldPass = rows.length - counts.failed
  if (tally.passed !== undefined && tally.passed > couldPass && (total ?? 0) <= rows.length) {
    findings.push(
      contradiction(
        `The summary counts ${tally.passed} passed, and ${counts.failed} of its ${rows.length} rows failed`,
      ),
    )
  }
  if (tally.errors && !checked.findings.length && counts.passed > 0 && counts.passed === rows.length)
    findings.push({ reason: 'no-score', evidence: `The summary counts ${tally.errors} in error, and every row passed` })
  return checked.cases
}

/** `aborted: true`, `complete: false` or `status: "interrupted"`. */
export function earlyStopIn(record: JsonRecord): Finding | undefined {
  const stop = Object.entries(record).find(([own, value]) => {
    if (typeof value !== 'string' && typeof value !== 'boolean') return false
    const key = snakeCase(own)
    if (key === 'status' || key === 'state') return isUnfinished(snakeCase(String(value)))
    return /^(?:completed?|finished)$/.test(key)
      ? truthOf(value) === false
      : isUnfinished(key) && key !== 'started' && truthOf(value)
  })
  return stop && incomplete(`The summary says ${stop[0]}: ${String(stop[1])}`)
}

const CHOOSES_CASES = /(?<!rate.?|time.?|token.?)limit|sample|subset|filter|shard|^max_(?:cases|examples|items|rows)$/i

/** A script's own total may count only the cases that came back. */
export function shortfallIn(record: JsonRecord, rows: number): Finding | undefined {
  const holders = [record, record.summary, record.metadata, record.meta, record.config].filter(isRecord)
  if (holders.some(holder => Object.keys(holder).some(key => CHOOSES_CASES.test(key) && holder[key]))) return undefined
  const planned = holders
    .map(holder => {
      // A tenth of a data set or less is a sample of it.
      const size = Number(holder.dataset_size) < rows * 10 ? holder.dataset_size : undefined
      return numberOf(holder.planned ?? holder.requested ?? holder.num_cases ?? holder.total_cases ?? size)
    })
    .find(count => count !== undefined && count > rows)
  return planned ? incomplete(`The summary plans ${planned} cases, and ${rows} have a row`) : undefined
}

/** An error that stopped a group, or its own word that it failed, counts where no row shows it. */
export function withOwnVerdict(
  cases: ReadCase[],
  { error, pass, status, unscored }: Cells,
  suite: string,
  findings: Finding[],
): ReadCase[] {
  const { failed, blind, scored } = countOutcomes(cases)
  if (failed + blind > 0) return cases
  if (unscored && cases.every(({ outcome, score }) => outcome !== 'scored' || score !== undefined))
    findings.push({ reason: 'no-score', evidence: `"${unscored.key}" is ${unscored.value}, and no row shows an error` })
  if (error?.value && !cases.some(({ outcome, score }) => outcome === 'scored' && score === undefined))
    return cases.concat(failedWhole(suite || error.key, { suite, message: error.value }))
  const verdict = pass?.value ?? verdictOf(status?.value)
  if ((verdict === 'failed' || verdict === 'errored') && scored === 0) {
    const evidence = `"${(pass ?? status)?.key ?? ''}" says that ${suite || 'the run'} failed, and no row shows a failure`
    findings.push(contradiction(evidence))
  }
  return cases
}
