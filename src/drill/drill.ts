import type { Place } from '../inject/hazards.js'
import type { Calls } from '../model/calls.js'
import type { Drill, DrillReason } from '../model/observation.js'
import type { Settings } from '../settings/settings.js'
import { redirectCalls } from './redirect.js'
import { startStandIn } from './stand-in.js'

export { drillCommand } from './environment.js'

export interface StartedDrill {
  /** The environment in which to run the command. */
  env: NodeJS.ProcessEnv
  /** `calls` only tells of the runtimes that the hooks stayed out of. */
  facts: () => { drill: Drill; calls?: Calls }
  close: () => Promise<void>
}

/** Starts the stand-in, and leads the command's calls to it by variables and by hooks. */
export async function startDrill(
  reason: DrillReason,
  place: Place,
  watch: Settings['watchCalls'],
): Promise<StartedDrill> {
  const standIn = await startStandIn(reason, place.env, place.script)
  const hooks =
    watch === 'off' ? undefined : await redirectCalls({ ...place, env: standIn.env }, place.env, standIn.port, watch)
  return {
    env: hooks?.env ?? standIn.env,
    facts() {
      const drill = { reason, calls: standIn.calls() }
      const unwatched = hooks?.unwatched(drill.calls > 0) ?? []
      return { drill, calls: unwatched.length ? { watched: [], unwatched, endpoints: [], stayedGreen: [] } : undefined }
    },
    close() {
      hooks?.close()
      return standIn.close()
    },
  }
}
