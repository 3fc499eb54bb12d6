import type { Place } from '../../inject/hazards.js'
import type { Host } from '../../model/host.js'
import { commandText } from '../../run/shell.js'
import type { Command, Settings } from '../../settings/settings.js'
import { TOOL_HAZARDS } from '../../tools/hooks.js'

function syntaxOf(command: Command, shell = process.platform === 'win32' ? 'pwsh' : 'sh'): Place['syntax'] {
  if (typeof command !== 'string') return undefined
  return /^(?:ba)?sh\b/i.test(shell) ? 'sh' : /^(?:pwsh|powershell)\b/i.test(shell) ? 'pwsh' : undefined
}

export const placeOf = (command: Command, { workingDirectory, shell }: Settings, { env, root }: Host): Place => ({
  script: commandText(command),
  syntax: syntaxOf(command, shell),
  env,
  root,
  directory: workingDirectory,
  toolHazards: TOOL_HAZARDS,
})
