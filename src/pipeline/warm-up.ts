import { setTimeout as sleep } from 'node:timers/promises'
import { errorCause } from '../classify/error-cause.js'
import { judge } from '../judge/judge.js'
import { DEFAULT_RULES } from '../judge/rules.js'
import type { Host } from '../model/host.js'
import type { Observations } from '../model/observation.js'
import type { Result } from '../model/result.js'
import { annotationsOf } from '../present/annotations.js'
import { createContext } from '../present/context.js'
import { renderSummary } from '../present/summary/summary.js'
import { FOREMOST, surveyOf } from '../present/survey.js'
import { renderLog } from '../present/terminal.js'
import { Script } from '../read/console/script.js'
import { asOutput } from '../read/console/text-output.js'
import { reportsIn, type ReadFile } from '../read/contents.js'
import { readConsole } from '../read/read-console.js'
import { matchReports } from '../read/reports/find.js'
import { readDocument } from '../read/reports/read-document.js'
import { reconcile } from '../reconcile/reconcile.js'
import { safeScript } from '../redact/script.js'
import { measure } from '../repository/measure.js'
import type { Repository } from '../repository/repository.js'
import type { Settings } from '../settings/settings.js'
import { madeUpReport } from './made-up-report.js'
import { assemble } from './observe/assemble.js'
import { blankObservation } from './observe/observe.js'
import type { OldReports } from './observe/old-reports.js'
import { withTools } from './observe/with-tools.js'

/** This many test files, or reports of an earlier run, are likely to mean thousands of cases. */
const MANY_FILES = 100
const MANY_REPORTS = 10
const LONG_ROUNDS = 24
/** V8 compiles a pattern straight to machine code when it first meets 1,000 characters, and else does so in two steps. */
const LONG_LINE = '2025-03-14 09:26:53 [main] the service stored one more order, at /srv/shop/cart.js '.repeat(13)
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
  errorCause(`TypeError: ${LONG_LINE}`, [], withTools(settings).tools)
  // The other patterns are compiled to machine code only when they are used again.
  await show(await rehearse(1, settings, host), host)
  // A second search for secrets could wake the optimising compiler, which takes 6 MB that a small run never needs.
  await show(await rehearse(1, settings, host), { ...host, env: {} })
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
  for (let round = 0; round < LONG_ROUNDS && !hasEnded(); round++) {
    surveyOf((await rehearse(MANY_REPORTS, settings, host, repository)).observations)
    await pause(1)
  }
}

async function rehearse(reportCount: number, settings: Settings, host: Host, repository?: Repository): Promise<Result> {
  const options = withTools(settings)
  const output = asOutput(`${LONG_LINE}\n`)
  const script = new Script('', output)
  const runs = await readConsole(output, options, script)
  const files: ReadFile[] = []
  for (let suite = 0; suite < reportCount; suite++)
    for (const reading of await readDocument(madeUpReport(suite), options)) files.push({ path: 'a.xml', reading })
  const { parts } = reconcile(reportsIn(files), { script, output, runs, exitedZero: false, described: false })
  const gathered = { files: [], lines: [], cached: new Set<string>(), leftOut: [], findings: [] }
  const evidence = assemble(parts, gathered, settings)
  if (repository) await measure(evidence, repository, options, '')
  const observations: Observations = [{ ...blankObservation(settings, host), ...evidence }]
  return { name: '', observations, judgement: { ...judge(observations, undefined, DEFAULT_RULES), blocks: false } }
}

async function show(result: Result, host: Host): Promise<void> {
  const context = await createContext(result, host)
  renderSummary(result, context, Infinity)
  renderLog(result, context)
  annotationsOf(result, context, FOREMOST)
}
