import { setImmediate } from 'node:timers/promises'
import { changedBy } from '../judge/changed-by.js'
import { judgeDrill } from '../judge/drill.js'
import { judge } from '../judge/judge.js'
import { DEFAULT_RULES } from '../judge/rules.js'
import type { Host } from '../model/host.js'
import { withMore, type DrillReason, type Finding, type Observations } from '../model/observation.js'
import type { Result } from '../model/result.js'
import type { Settings } from '../settings/settings.js'
import type { WithHistory, Earlier } from './earlier.js'
import { blankObservation, observe } from './observe/observe.js'
import { placeOf } from './observe/place.js'
import { observeWithRetries } from './observe/retry.js'

type Judged = Omit<Result, 'name'>

/** The pipeline behind both entry points: observe, then judge. It never throws. */
export async function gate(settings: Settings, host: Host): Promise<Result> {
  try {
    const judged = settings.drill ? await drill(settings.drill, settings, host) : await measure(settings, host)
    return { name: settings.name ?? host.job, ...judged }
  } catch (error) {
    return gateError(error, settings, host)
  }
}

export function gateError(error: unknown, settings: Settings, host: Host): Result {
  const evidence = error instanceof Error ? error.message : String(error)
  const observations: Observations = [
    { ...blankObservation(settings, host), findings: [{ reason: 'gate-error', evidence }] },
  ]
  return { name: settings.name ?? host.job, observations, judgement: judge(observations, undefined, DEFAULT_RULES) }
}

async function measure(settings: Settings, host: Host): Promise<Judged> {
  const earlier = settings.baseline ? startLoading(settings.baseline, settings, host) : undefined
  // A file is read first, since the run may overwrite it. The cache is fetched while the command runs.
  if (settings.baseline !== 'cache') await earlier
  const seen = await observeAfterControl(settings, host, earlier)
  const { check, ...compared }: WithHistory = (await (await earlier)?.compareWith(seen)) ?? { observations: seen }
  const { observations, comparison } = compared
  const before = comparison?.compared ? comparison.before : undefined
  const judgement = judge(observations, before, settings, check)
  return {
    ...compared,
    isUnguarded: isUnguarded(settings, host),
    judgement: { ...judgement, changedBy: changedBy(judgement, observations, before, settings, check) },
  }
}

function startLoading(source: string, settings: Settings, host: Host): Promise<Earlier> {
  // A turn later, so that the command starts first.
  const loading = setImmediate().then(async () => (await import('./earlier.js')).loadEarlier(source, settings, host))
  // A fault is met where the baseline is awaited, after the command.
  loading.catch(() => undefined)
  return loading
}

/** Only a workflow has a cache to suggest, and jobs alone are no suite. */
function isUnguarded(
  { run, reports, baseline, minTests, testFiles, require, assert }: Settings,
  { job }: Host,
): boolean {
  const hasFloor = !!minTests || [...require, ...assert].some(line => /\bgate\.(?:measured|passed)\b/.test(line))
  return !!job && (!!run || reports.length > 0) && !baseline && !hasFloor && !testFiles.length
}

/** The control runs first, so the reports left on disk are the real run's. */
async function observeAfterControl(settings: Settings, host: Host, earlier?: Promise<Earlier>): Promise<Observations> {
  if (!settings.control) return observeWithRetries(settings, host, earlier)
  const { proofBeside, leftChanges } = await (await import('./control.js')).runControl(settings.control, settings, host)
  const notStarted: Finding = host.cancel.aborted
    ? { reason: 'killed', evidence: `Stopped by ${String(host.cancel.reason)} during the control`, alwaysBlocks: true }
    : { reason: 'incomplete', evidence: 'The real run was not started' }
  const observations: Observations =
    leftChanges || host.cancel.aborted
      ? [{ ...blankObservation(settings, host), findings: [notStarted] }]
      : await observeWithRetries(settings, host, earlier)
  const proof = proofBeside(observations[0])
  const findings: Finding[] = proof.holds ? [] : [{ reason: 'cannot-fail', evidence: proof.detail }]
  return withMore(observations, { proofs: [proof], findings })
}

async function drill(reason: DrillReason, settings: Settings, host: Host): Promise<Judged> {
  const { drillCommand, startDrill } = await import('../drill/drill.js')
  const command = drillCommand(settings.run ?? '', host.env)
  const started = await startDrill(reason, placeOf(command, settings, host), settings.watchCalls)
  try {
    const seen = await observe(command, settings, { ...host, env: started.env })
    const facts = started.facts()
    const observations = withMore(seen, facts)
    return { observations, judgement: judgeDrill(observations, facts.drill) }
  } finally {
    await started.close()
  }
}
