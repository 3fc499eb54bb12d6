import { runStep } from './github/run-step.js'
import { createRedactor } from './redact/redact.js'
import { processHost } from './run/process-host.js'
import { SettingError, WRONG_SETTING_EXIT_CODE } from './settings/setting-error.js'

const { GITHUB_WORKSPACE: root = process.cwd(), GITHUB_JOB: job = '' } = process.env

runStep(processHost(root, job)).catch(async (error: unknown) => {
  const isSetting = error instanceof SettingError
  process.exitCode ??= isSetting ? WRONG_SETTING_EXIT_CODE : 2
  const message = createRedactor(process.env, [])(error instanceof Error ? error.message : String(error))
  const { showError } = await import('./github/step.js')
  showError(isSetting ? 'wrong setting' : 'gate-error', message)
})
