import { relative } from 'node:path'
import type { WeighCalls } from '../../calls/weigh.js'
import type { Host } from '../../model/host.js'
import type { Observation, Observations } from '../../model/observation.js'
import type { RunRecords } from '../../read/test-source.js'
import { hookRunners } from '../../repository/runner-hooks.js'
import type { Execution } from '../../run/execute.js'
import type { Settings, Command } from '../../settings/settings.js'
import { withSlashes } from '../../text/slashes.js'
import { RUNNER_HOOKS } from '../../tools/hooks.js'
import type { Earlier } from '../earlier.js'
import { startListing } from './against-repository.js'
import { executeWatched } from './execute-watched.js'
import { noteOldReports, type OldReports } from './old-reports.js'
import { placeOf } from './place.js'

/** Gives the newest earlier run, once it is known what this one is. */
export type BaselineFor = (current: Observation[]) => Observation[] | undefined

/** An observation of nothing, from this job. */
export const blankObservation = (settings: Settings, host: Host): Observation => ({
  job: host.job,
  leg: settings.leg,
  directory: withSlashes(relative(host.root, settings.workingDirectory)),
  origin: host.origin,
  cases: [],
  findings: [],
  sources: [],
  deselected: 0,
  counters: {},
  warnings: [],
  hints: [],
  proofs: [],
  attempts: [],
})

/** A command that has ended, and what was noted before it began. */
export interface Ran {
  execution: Execution
  weighCalls?: WeighCalls
  records: RunRecords
  oldReports: OldReports
}

/**
 * Runs the command, if there is one, and reads what it left. Result files among the reports follow its own observation.
 * The command waits for whatever this file imports, so the rest is loaded while it runs.
 */
export async function observe(
  command: Command | undefined,
  settings: Settings,
  host: Host,
  earlier?: Promise<Earlier>,
): Promise<Observations> {
  const oldReports = await noteOldReports(command === undefined ? [] : settings.reports, settings.workingDirectory)
  let hasEnded = false
  const againstRepository = startListing(settings, blankObservation(settings, host).directory, async repository =>
    (await import('../after-the-command.js')).warmUpForMany({ repository, oldReports }, settings, host, () => hasEnded),
  )
  const ran = command === undefined ? undefined : { ...(await run(command, settings, host)), oldReports }
  hasEnded = true
  return (await import('../after-the-command.js')).interpret(
    ran,
    againstRepository,
    settings,
    host,
    (await earlier)?.baselineFor,
  )
}

async function run(command: Command, settings: Settings, host: Host): Promise<Omit<Ran, 'oldReports'>> {
  const hooks = await hookRunners(settings.watchCalls === 'off' ? [] : RUNNER_HOOKS, placeOf(command, settings, host))
  try {
    const ended = await executeWatched(command, settings, { ...host, env: hooks.env })
    return { ...ended, records: await hooks.records() }
  } finally {
    hooks.close()
  }
}
