import { downAcrossRuns } from '../../calls/findings.js'
import { splitBlind } from '../../judge/allowances.js'
import { withinCaseLimit } from '../../model/case-budget.js'
import type { Host } from '../../model/host.js'
import { casesOf, withMore, type Observation, type Observations } from '../../model/observation.js'
import { proveRequirements } from '../../prove/requirements.js'
import { reportsIn } from '../../read/contents.js'
import type { Settings } from '../../settings/settings.js'
import type { AgainstRepository } from './against-repository.js'
import { assemble, type Evidence } from './assemble.js'
import { candidatesWithoutRun } from './candidates.js'
import { gatherReports } from './gather-reports.js'
import { jobCases, jobFindings } from './jobs.js'
import { nothingRanAtAll } from './nothing-measured.js'
import { blankObservation, type Ran, type BaselineFor } from './observe.js'
import { seeRun } from './see-run.js'

/** Reads what a command left, or only the reports, into observations. */
export async function interpret(
  ran: Ran | undefined,
  againstRepository: AgainstRepository,
  settings: Settings,
  host: Host,
  baselineFor?: BaselineFor,
): Promise<Observations> {
  const { summaries, coverage, stored, ...evidence } = await withinCaseLimit(() =>
    ran ? seeRun(ran, againstRepository, settings, host) : seeReports(againstRepository, settings, host),
  )
  const { needs } = settings
  const jobsAreCases = !ran && !settings.reports.length
  const cases = needs && jobsAreCases ? jobCases(needs) : evidence.cases
  const own: Observation = {
    ...blankObservation(settings, host),
    ...evidence,
    cases,
    needs,
    findings: [...evidence.findings, ...jobFindings(needs ?? {}, jobsAreCases)],
  }
  const all = [own, ...stored]
  const blocking = settings.assert.length ? splitBlind(all, casesOf(all).length, settings).blocking : []
  const baseline = baselineFor?.(all)
  const [seen] = withMore(
    [own],
    await proveRequirements({ own, summaries, coverage, stored, baseline, blocking }, settings),
  )
  const nothing = nothingRanAtAll([seen, ...stored])
  const down = stored.some(({ calls }) => calls) ? downAcrossRuns([seen, ...stored]) : []
  return withMore([seen, ...stored], { findings: [...nothing, ...down] })
}

async function seeReports(againstRepository: AgainstRepository, settings: Settings, host: Host): Promise<Evidence> {
  const gathered = await gatherReports(candidatesWithoutRun(settings, host.root), settings, host)
  const { parts, ...evidence } = assemble(reportsIn(gathered.files), gathered, settings)
  return { ...evidence, ...(await againstRepository({ ...evidence, parts })) }
}
