import { setTimeout as sleep } from 'node:timers/promises'
import { judge } from '../../judge/judge.js'
import type { Host } from '../../model/host.js'
import { withMore, type Attempt, type Observation, type Observations } from '../../model/observation.js'
import type { Reason } from '../../model/reasons.js'
import type { Judgement } from '../../model/result.js'
import type { Settings } from '../../settings/settings.js'
import type { Earlier } from '../earlier.js'
import { observe } from './observe.js'

const PASSING_TROUBLE = new Set<Reason>(['rate-limit', 'unavailable', 'network'])
/** What such trouble brings with it. */
const CONSEQUENCES = new Set<Reason>([
  'under-measured',
  'too-few',
  'not-run',
  'incomplete',
  'no-report',
  'stale-report',
  'empty',
  'unproven',
])

const LACKING = 'The last attempt did not run some cases that were blind before it, so they stay blind.'

/** Rate limits are mostly counted by the minute. */
const waitBefore = (retry: number): number => Math.min(60, 2 * 4 ** retry)

function deservesRetry({ verdict, blocks, counts, causes }: Judgement): boolean {
  const blocking = causes.filter(({ allowed }) => !allowed).map(({ reason, cause }) => cause ?? reason)
  const isPassing =
    blocking.some(reason => PASSING_TROUBLE.has(reason)) &&
    blocking.every(reason => PASSING_TROUBLE.has(reason) || CONSEQUENCES.has(reason))
  return verdict === 'blind' && blocks && counts.failed === 0 && isPassing
}

/** Observes the run, and again after growing waits while its only trouble may pass by itself. */
export async function observeWithRetries(
  settings: Settings,
  host: Host,
  earlier?: Promise<Earlier>,
): Promise<Observations> {
  const attempts: Attempt[] = []
  // With `detect-regression` no pass rate shows that blind cases matter.
  const rules = { ...settings, detectRegression: undefined }
  let before: Observation | undefined
  for (;;) {
    const seen = await observe(settings.run, settings, host, earlier)
    const lacking = before ? (await import('../after-the-command.js')).stillBlind(before, seen[0]) : []
    const cases = lacking.length ? seen[0].cases.concat(lacking) : seen[0].cases
    const observations = withMore(seen, { attempts: [...attempts], cases, hints: lacking.length ? [LACKING] : [] })
    const own = (before = observations[0])
    const judgement = attempts.length < settings.retryBlind ? judge(observations, undefined, rules) : undefined
    if (!judgement || !deservesRetry(judgement)) return observations

    const { counts, reasons } = judgement
    const waitedSeconds = waitBefore(attempts.length)
    attempts.push({ counts, reasons, seconds: own.run?.seconds ?? 0, waitedSeconds })
    host.echo.stderr.write(
      `\nmeasured-gate: attempt ${attempts.length} was blind (${reasons.join(', ')}). Running again in ${waitedSeconds} s.\n`,
    )
    const cancelled = await sleep(waitedSeconds * 1000, false, { signal: host.cancel }).catch(() => true)
    if (cancelled) return observations
  }
}
