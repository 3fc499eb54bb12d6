import { setTimeout as sleep } from 'node:timers/promises'
import { judge } from '../judge/judge.js'
import { DEFAULT_RULES } from '../judge/rules.js'
import type { Host } from '../model/host.js'
import type { Observations } from '../model/observation.js'
import { annotationsOf } from '../present/annotations.js'
import { createContext } from '../present/context.js'
import { renderSummary } from '../present/summary/summary.js'
import { FOREMOST } from '../present/survey.js'
import { renderLog } from '../present/terminal.js'
import { readConsole } from '../read/read-console.js'
import { Script } from '../read/console/script.js'
import { asOutput } from '../read/console/text-output.js'
import { reportsIn } from '../read/contents.js'
import { matchReports } from '../read/reports/find.js'
import { readDocument } from '../read/reports/read-document.js'
import { reconcile } from '../reconcile/reconcile.js'
import { safeScript } from '../redact/script.js'
import { measure } from '../repository/measure.js'
import type { Repository } from '../repository/repository.js'
import { expectBytes } from '../run/heap.js'
import type { Settings } from '../settings/settings.js'
import { madeUpReport } from './made-up-report.js'
import { assemble } from './observe/assemble.js'
import { blankObservation } from './observe/observe.js'
import type { OldReports } from './observe/old-reports.js'
import { withTools } from './observe/with-tools.js'

/** Enough to compile each stage. More would wake the optimising compiler, which takes 10 MB that a small run never needs. */
const FEW_CASES = 25
/** This many test files, or reports of an earlier run, are likely to mean thousands of cases. */
const MANY_FILES = 100
const MANY_CASES = 250
const LONG_ROUNDS = 24
/** A command that ends sooner should not wait for this. */
const PAUSE_MS = 20

/** The timer does not keep the gate waiting once the command has ended. */
const pause = (milliseconds: number): Promise<void> => sleep(milliseconds, undefined, { ref: false })

/**
 * Code is slowest the first time that it runs, and after the command the whole job waits for it. So while the command
 * runs, a small made-up run goes through the stages, and what comes out is thrown away.
 */
export async function warmUp(settings: Settings, host: Host): Promise<void> {
  await pause(PAUSE_MS)
  matchReports(['.no-such-folder/*.xml'], host.root)
  safeScript('a b')
  // A pattern is compiled to machine code only when it is used again.
  await rehearse(FEW_CASES, settings, host)
  await rehearse(FEW_CASES, settings, host)
}

/** Goes on until the stages are optimised, or the command has ended. */
export async function warmUpForMany(
  { repository, oldReports }: { repository?: Repository; oldReports: OldReports },
  settings: Settings,
  host: Host,
  hasEnded: () => boolean,
): Promise<void> {
  if (hasEnded()) return
  const { paths = [], kinds = [] } = repository ?? {}
  const testFiles = paths.filter(path => kinds.some(({ extension, isNamed }) => extension.test(path) && isNamed(path)))
  if (Math.max(testFiles.length, oldReports.count) < MANY_FILES) return
  await expectBytes(Infinity)
  for (let round = 0; round < LONG_ROUNDS && !hasEnded(); round++) {
    await rehearse(MANY_CASES, settings, host, repository)
    await pause(1)
  }
}

async function rehearse(cases: number, settings: Settings, host: Host, repository?: Repository): Promise<void> {
  const options = withTools(settings)
  const output = asOutput('a line of no runner\n')
  const script = new Script('', output)
  const runs = await readConsole(output, options, script)
  const reports = reportsIn(
    (await readDocument(madeUpReport(cases), options)).map(reading => ({ path: 'a.xml', reading })),
  )
  const { parts } = reconcile(reports, { script, output, runs, exitedZero: false, described: false })
  const gathered = { files: [], lines: [], cached: new Set<string>(), leftOut: [], findings: [] }
  const evidence = assemble(parts, gathered, settings)
  if (repository) await measure(evidence, repository, options, '')
  const observations: Observations = [{ ...blankObservation(settings, host), ...evidence }]
  const result = {
    name: '',
    observations,
    judgement: { ...judge(observations, undefined, DEFAULT_RULES), blocks: false },
  }
  const context = await createContext(result, host)
  renderSummary(result, context, Infinity)
  renderLog(result, context)
  annotationsOf(result, context, FOREMOST)
}
