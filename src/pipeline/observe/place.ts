import type { Place } from '../../inject/hazards.js'
import type { Host } from '../../model/host.js'
import { commandText } from '../../run/shell.js'
import type { Command, Settings } from '../../settings/settings.js'
import { TOOL_HAZARDS } from '../../tools/hooks.js'

export const placeOf = (command: Command, { workingDirectory }: Settings, { env, root }: Host): Place => ({
  script: commandText(command),
  env,
  root,
  directory: workingDirectory,
  toolHazards: TOOL_HAZARDS,
})
