import type { Host } from '../../model/host.js'
import { readConsole } from '../../read/read-console.js'
import { unreadableRun } from '../../read/console/reader.js'
import { Script } from '../../read/console/script.js'
import { reportsIn } from '../../read/contents.js'
import { reconcile } from '../../reconcile/reconcile.js'
import { withSkipReasons } from '../../repository/run-records.js'
import { heedWorkflowCommands } from '../../run/workflow-commands.js'
import type { Settings } from '../../settings/settings.js'
import type { AgainstRepository } from './against-repository.js'
import { assemble, type Evidence } from './assemble.js'
import { candidatesAfterRun } from './candidates.js'
import { gatherReports } from './gather-reports.js'
import type { Ran } from './observe.js'
import { withTools } from './with-tools.js'

export async function seeRun(
  ran: Ran,
  againstRepository: AgainstRepository,
  settings: Settings,
  host: Host,
): Promise<Evidence> {
  const { execution, weighCalls, records } = ran
  const { output, ending } = execution
  try {
    heedWorkflowCommands(output, host)
    const script = new Script(execution.command, output, settings.workingDirectory)
    const options = withTools(settings)
    const printed = await readConsole(output, options, script).catch((error: unknown) => [
      unreadableRun('output', 'The output', error),
    ])
    const gathered = await gatherReports(candidatesAfterRun(ran, printed, settings, options.tools), settings, host)
    const exitedZero = ending.kind === 'exit' && ending.code === 0
    const { parts, runs } = reconcile(reportsIn(gathered.files), {
      script,
      output,
      runs: withSkipReasons(printed, records, settings.workingDirectory),
      exitedZero,
      described: settings.linePattern !== undefined,
    })
    const executed = { ...execution, script }
    const { parts: classified, ...evidence } = assemble(parts, gathered, settings, executed, runs, weighCalls)
    return { ...evidence, ...(await againstRepository({ ...evidence, parts: classified, runs, records, script })) }
  } finally {
    output.stdout.close()
    output.stderr.close()
  }
}
