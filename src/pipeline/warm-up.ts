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
import { readConsole } from '../read/console/read-console.js'
import { Script } from '../read/console/script.js'
import { asOutput } from '../read/console/text-output.js'
import { reportsIn } from '../read/contents.js'
import { readDocument } from '../read/reports/read-document.js'
import { reconcile } from '../reconcile/reconcile.js'
import type { Settings } from '../settings/settings.js'
import { assemble } from './observe/assemble.js'
import { blankObservation } from './observe/observe.js'
import { withTools } from './observe/with-tools.js'

/** Enough to compile each stage once. More would wake the optimising compiler, which takes 10 MB that a small run never needs. */
const CASES = 25
/** A command that ends sooner should not wait for this. */
const PAUSE_MS = 20

const testcase = (index: number): string =>
  `<testcase classname="a.B" name="case ${index}" file="a.js" time="0.01">${
    index % 5
      ? ''
      : `<failure message="no" type="AssertionError">${index % 25 ? 'Assertion' : 'Type'}Error: no\n    at f (a.js:1:1)</failure>`
  }</testcase>\n`

/**
 * Code is slowest the first time that it runs, and after the command the whole job waits for it. So while the command
 * runs, a small made-up run goes through the stages, and what comes out is thrown away.
 */
export async function warmUp(settings: Settings, host: Host): Promise<void> {
  // The timer does not keep the gate waiting, so after a command that ends at once none of this runs.
  await sleep(PAUSE_MS, undefined, { ref: false })
  // A pattern is compiled to machine code only when it is used again.
  await rehearse(settings, host)
  await rehearse(settings, host)
}

async function rehearse(settings: Settings, host: Host): Promise<void> {
  const options = withTools(settings)
  const cases = Array.from({ length: CASES }, (_, index) => testcase(index)).join('')
  const report = Buffer.from(`<testsuites><testsuite name="a" tests="${CASES}">${cases}</testsuite></testsuites>`)

  const output = asOutput('a line of no runner\n')
  const script = new Script('', output)
  const runs = await readConsole(output, options, script)
  const reports = reportsIn((await readDocument(report, options)).map(reading => ({ path: 'a.xml', reading })))
  const { parts } = reconcile(reports, { script, output, runs, exitedZero: false, described: false })
  const gathered = { files: [], lines: [], cached: new Set<string>(), leftOut: [], findings: [] }
  const observations: Observations = [{ ...blankObservation(settings, host), ...assemble(parts, gathered, settings) }]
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
