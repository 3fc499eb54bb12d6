import { isProviderInPlay } from '../../calls/in-play.js'
import type { WeighCalls } from '../../calls/weigh.js'
import type { Host } from '../../model/host.js'
import { execute, type Execution } from '../../run/execute.js'
import type { Command, Settings } from '../../settings/settings.js'
import type { BlockSearch } from '../../text/preview.js'
import { TEST_VARIABLES } from '../../tools/hooks.js'
import { placeOf } from './place.js'

/** Runs the command, and watches its provider calls where the settings ask for that. */
export async function executeWatched(
  command: Command,
  settings: Settings,
  host: Host,
): Promise<{ execution: Execution; weighCalls?: WeighCalls }> {
  const { watchCalls: hosts, drill } = settings
  const place = placeOf(command, settings, host)
  const searches = async (): Promise<BlockSearch[]> => (await import('../after-the-command.js')).searchesOf(settings)
  // A drill asks what the script reports by itself.
  if (hosts === 'off' || drill || (!hosts && !isProviderInPlay(place.script, place.env)))
    return { execution: await execute(command, settings, host, searches) }

  const isShellScript = typeof command === 'string' && /^(?:ba)?sh\b/i.test(settings.shell ?? 'sh')
  const watcher = await (await import('../../calls/watch.js')).watchCalls(place, hosts, isShellScript, TEST_VARIABLES)
  try {
    const execution = await execute(watcher.script ?? command, settings, { ...host, env: watcher.env }, searches)
    return { execution: { ...execution, command: place.script }, weighCalls: await watcher.finish() }
  } finally {
    watcher.close()
  }
}
