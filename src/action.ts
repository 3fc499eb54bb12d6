import { knownInputs, readInputs, typedInputs, withheldFromCommand } from './github/inputs.js'
import { workflowOf } from './github/origin.js'
import { meanwhile } from './model/meanwhile.js'
import { finalExitCode } from './model/result.js'
import { conclude } from './pipeline/conclude.js'
import { createRedactor } from './redact/redact.js'
import { processHost } from './run/process-host.js'
import { parseSettings } from './settings/parse.js'
import { SettingError, WRONG_SETTING_EXIT_CODE } from './settings/setting-error.js'
import type { Settings } from './settings/settings.js'

const root = process.env.GITHUB_WORKSPACE ?? process.cwd()

async function readSettings(): Promise<Settings> {
  try {
    return await parseSettings(readInputs(process.env), root)
  } catch (error) {
    const typed = typedInputs(process.env)
    const { discardEarlierResult } = await import('./pipeline/result-destination.js')
    discardEarlierResult(knownInputs(typed), [...typed.values()], root)
    throw error
  }
}

async function main(): Promise<void> {
  const step = {
    ...processHost(root, process.env.GITHUB_JOB ?? ''),
    withheld: withheldFromCommand(process.env),
  }
  const settings = await readSettings()
  const host = {
    ...step,
    ...workflowOf(settings, step),
    restoreBaseline: async () => (await import('./github/baseline-cache.js')).restoreBaseline(settings, step),
  }
  void meanwhile(() => import('./github/step.js'))
  // Setting an output draws a random mark, and the first draw is slow.
  void meanwhile(async () => (await import('node:crypto')).randomUUID())
  if (settings.publish.length) void meanwhile(() => import('./github/publish/publish.js'))
  const conclusion = await conclude(settings, host, async ({ result, context }) => {
    const { showInStep } = await import('./github/step.js')
    // A workflow command counts only at the start of a line, and the command may have left one open.
    process.stdout.write('\n')
    showInStep(result, context)
  })
  const { result, context } = conclusion
  process.exitCode = finalExitCode(result)

  // Calls to GitHub come last: they may be slow, and they never change the verdict.
  if (settings.publish.length) await (await import('./github/publish/publish.js')).publish(result, context, settings)
  if (settings.baseline === 'cache')
    await (await import('./github/baseline-cache.js')).saveBaseline(conclusion, settings, host)
}

main().catch(async (error: unknown) => {
  const isSetting = error instanceof SettingError
  process.exitCode ??= isSetting ? WRONG_SETTING_EXIT_CODE : 2
  const message = createRedactor(process.env, [])(error instanceof Error ? error.message : String(error))
  const { showError } = await import('./github/step.js')
  showError(isSetting ? 'wrong setting' : 'gate-error', message)
})
