import { knownInputs, readInputs, typedInputs, withheldFromCommand } from './inputs.js'
import { workflowOf } from './origin.js'
import type { Host } from '../model/host.js'
import { meanwhile } from '../model/meanwhile.js'
import { finalExitCode } from '../model/result.js'
import { conclude } from '../pipeline/conclude.js'
import { parseSettings } from '../settings/parse.js'
import type { Settings } from '../settings/settings.js'

async function readSettings({ env, root }: Host): Promise<Settings> {
  try {
    return await parseSettings(readInputs(env), root)
  } catch (error) {
    const typed = typedInputs(env)
    const { discardEarlierResult } = await import('../pipeline/result-destination.js')
    discardEarlierResult(knownInputs(typed), [...typed.values()], root)
    throw error
  }
}

/** All that the action does. */
export async function runStep(given: Host): Promise<void> {
  const step = { ...given, withheld: withheldFromCommand(given.env) }
  const settings = await readSettings(step)
  const host = {
    ...step,
    ...workflowOf(settings, step),
    restoreBaseline: async () => (await import('./baseline-cache.js')).restoreBaseline(settings, step),
  }
  const concluding = conclude(settings, host, async ({ result, context }) => {
    const { showInStep } = await import('./step.js')
    // A workflow command counts only at the start of a line, and the command may have left one open.
    process.stdout.write('\n')
    showInStep(result, context)
  })
  void meanwhile(() => import('./step.js'))
  // Setting an output draws a random mark, and the first draw is slow.
  void meanwhile(async () => (await import('node:crypto')).randomUUID())
  if (settings.publish.length) void meanwhile(() => import('./publish/publish.js'))
  const conclusion = await concluding
  const { result, context } = conclusion
  process.exitCode = finalExitCode(result)

  // Calls to GitHub come last: they may be slow, and they never change the verdict.
  if (settings.publish.length) await (await import('./publish/publish.js')).publish(result, context, settings)
  if (settings.baseline === 'cache')
    await (await import('./baseline-cache.js')).saveBaseline(conclusion, settings, host)
}
