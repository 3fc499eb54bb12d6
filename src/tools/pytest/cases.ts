import { count } from '../../model/counts.js'
import { incomplete } from '../../model/observation.js'
import type { ConsoleRun } from '../../read/console/reader.js'
import { fitToTotals, type Totals } from '../../read/console/totals.js'
import type { ReadCase } from '../../read/reading.js'
import { SKIP_HINT } from './hook.js'
import type { PytestSession } from './session.js'

const RETURNED_FALSE = 'A test returned False, which pytest counts as a pass. Use assert'

export function runOf(session: PytestSession): ConsoleRun {
  const { summary, progress, stop, selected } = session
  const cases = casesOf(session)
  const ran = session.ran - cases.filter(({ whole }) => whole).length
  // A plugin may drop collected tests without a word, so 100% outranks the collected count.
  const allRan = progress.percent === 100 || (selected !== undefined && ran >= selected)
  const stoppedEarly = !allRan && (stop !== undefined || progress.percent !== undefined)
  const finished = summary !== undefined || (!session.hasBanner && (allRan || stop !== undefined))
  const shortfall = selected === undefined ? 'pytest stopped early' : `pytest ran ${ran} of ${selected} collected tests`
  const findings = finished && stoppedEarly ? [incomplete(stop ? `${shortfall}: ${stop}` : shortfall)] : []
  if (session.foundNoTests) findings.push({ reason: 'empty', evidence: 'pytest collected no test', subject: 'pytest' })
  if (session.returnedFalse)
    findings.push({ reason: 'no-score', evidence: RETURNED_FALSE, subject: session.returnedFalse })
  return {
    format: 'pytest',
    cases,
    finished,
    spans: [session.span],
    hasOpening: session.hasBanner,
    ...((progress.percent === 100 || (stop !== undefined && summary !== undefined)) && { mayBeLog: false }),
    ...(session.isOnlyASummary && totalsOf(session).failed > 0 && { mayBeLog: true }),
    isRerun: session.isRerun,
    reportPaths: session.reportPaths,
    deselected: summary?.('deselected'),
    otherCause: session.otherCause,
    // 2 is a session that a collection error, or `-x` under xdist, interrupted.
    exitCodes: { failure: [2], empty: [5] },
    findings,
    hints: cases.some(found => found.outcome === 'skipped' && (!found.message || found.message.endsWith('...')))
      ? [SKIP_HINT]
      : [],
  }
}

const idOf = ({ suite, name }: ReadCase): string => `${suite}::${name}`

function casesOf(session: PytestSession): ReadCase[] {
  const shown = (outcome: ReadCase['outcome']): ReadCase[] =>
    session.progress.cases.filter(found => found.outcome === outcome)
  const totals = totalsOf(session)
  const failures: ReadCase[] = []
  const failedIds = new Set<string>()
  for (const { found, inTeardown } of session.failures.all) {
    // pytest counts a test again for an error in its teardown, and again for having a subtest that failed.
    const isRepeat = inTeardown
      ? failedIds.has(idOf(found))
      : found.outcome === 'failed' && /^contains \d+ failed subtest/.test(found.message)
    if (isRepeat) totals.failed--
    else failures.push(found)
    if (inTeardown && !isRepeat) totals.passed--
    failedIds.add(idOf(found))
  }
  const passes = session.passes.length > 0 && !shown('passed')[0]?.name ? session.passes : shown('passed')
  const named = (failures.length > 0 ? failures : shown('failed')).concat(
    passes.filter(found => !found.name || !failedIds.has(idOf(found))),
    session.progress.notRun > 0 && session.skips.length === 0 ? [] : session.notRun,
    session.skips.length > 0 ? session.skips.flat() : session.asyncSkips.concat(shown('skipped')),
  )
  return fitToTotals(named, totals)
}

/** `-qq` prints no summary, and neither does a session that died. */
function totalsOf({ summary, progress, failures, notRun }: PytestSession): Required<Totals> {
  const unrun = Math.max(progress.notRun, notRun.length)
  const { passed, failed, skipped } = count(progress.cases)
  const counted = summary?.('failed', 'error', 'errors') ?? 0
  // A summary that denies a failure with a mark and a traceback is a later command's.
  if (summary && (counted > 0 || failed === 0 || failures.all.length === 0)) {
    const held = summary('passed', 'xfailed', 'xpassed')
    return { passed: held - unrun, failed: counted, skipped: summary('skipped') + unrun }
  }
  return { passed, failed: Math.max(failed, failures.all.length), skipped }
}
