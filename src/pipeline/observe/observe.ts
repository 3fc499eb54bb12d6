import { relative } from 'node:path'
import type { Host } from '../../model/host.js'
import type { Observation, Observations } from '../../model/observation.js'
import { withSlashes } from '../../text/slashes.js'
import { proveRequirements } from '../../prove/requirements.js'
import type { Part } from '../../reconcile/reconcile.js'
import type { Command, Settings } from '../../settings/settings.js'
import { assemble, type Evidence } from './assemble.js'
import { candidatesWithoutRun } from './candidates.js'
import { gatherReports } from './gather-reports.js'
import { jobCases, jobFindings } from './jobs.js'
import { nothingRanAtAll } from './nothing-measured.js'

const UNREAD_OUTPUT =
  'The gate knows nothing in this output as a result. Name a report in `reports`, print a line such as `3 passed, 0 failed`, or describe the lines in `line-pattern`.'

export interface Seen {
  evidence: Evidence
  parts: Part[]
}

/** An observation of nothing, from this job. */
export const blankObservation = (settings: Settings, host: Host): Observation => ({
  job: host.job,
  leg: settings.leg,
  directory: withSlashes(relative(host.root, settings.workingDirectory)),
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

/** Runs the command, if there is one, and reads what it left. Result files among the reports follow its own observation. */
export async function observe(command: Command | undefined, settings: Settings, host: Host): Promise<Observations> {
  // Reading a console takes every runner's reader, which a step that only reads reports need not load.
  const { evidence, parts } =
    command === undefined
      ? await seeReports(settings, host)
      : await (await import('./see-run.js')).seeRun(command, settings, host)
  const own = { ...blankObservation(settings, host), ...evidence }
  const joined = parts.flatMap(({ reading }) => reading.observations ?? [])

  if (settings.needs) {
    const jobsAreCases = command === undefined && !settings.reports.length
    own.needs = settings.needs
    own.findings.push(...jobFindings(settings.needs, jobsAreCases))
    if (jobsAreCases) own.cases = jobCases(settings.needs)
  }
  await proveRequirements(own, joined, parts, settings)

  const all: Observations = [own, ...joined]
  const nothing = nothingRanAtAll(all)
  own.findings.push(...nothing)
  if (nothing.length && own.run && !own.sources.length) own.hints.push(UNREAD_OUTPUT)
  return all
}

async function seeReports(settings: Settings, host: Host): Promise<Seen> {
  const gathered = await gatherReports(candidatesWithoutRun(settings, host.root), settings)
  return { evidence: assemble(gathered.reports, gathered, settings), parts: gathered.reports }
}
