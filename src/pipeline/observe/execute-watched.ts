import { isProviderInPlay } from '../../calls/in-play.js'
import type { WeighCalls } from '../../calls/weigh.js'
import type { Place } from '../../inject/hazards.js'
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
  const isWatched = hosts !== 'off' && !drill && (hosts ?? isProviderInPlay(place.script, place.env))
  const watcher = isWatched
    ? await (await import('../../calls/watch.js')).watchCalls(place, hosts, TEST_VARIABLES)
    : undefined
  try {
    const env = watcher?.env ?? host.env
    const execution = await execute((await withHooksKept(place, env)) ?? command, settings, { ...host, env }, searches)
    return { execution: { ...execution, command: place.script }, weighCalls: await watcher?.finish() }
  } finally {
    watcher?.close()
  }
}

/** The script, where it would replace a variable that holds a hook: the calls', a drill's or a runner's. */
async function withHooksKept({ script, syntax }: Place, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  if (!syntax || !/NODE_OPTIONS|PYTHONPATH/.test(script)) return undefined
  const { keptInScript, prefixesIn } = await import('../../inject/keep-hooks.js')
  return keptInScript(script, syntax, prefixesIn(env))
}
