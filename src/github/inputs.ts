import { closest } from '../settings/closest.js'
import { INPUT_NAMES, type RawInputs } from '../settings/inputs.js'
import { SettingError } from '../settings/setting-error.js'

/** The step's inputs. GitHub only warns of an unknown one, so a misspelt threshold would silently be its default. */
export function readInputs(env: NodeJS.ProcessEnv): RawInputs {
  const raw: RawInputs = {}
  for (const [variable, value] of Object.entries(env)) {
    if (!variable.startsWith('INPUT_') || !value?.trim()) continue
    const typed = variable.slice('INPUT_'.length).toLowerCase()
    const name = INPUT_NAMES.find(known => known === typed)
    const near = name ?? closest(typed, INPUT_NAMES)
    if (name) raw[name] = value
    else if (near) throw new SettingError(`There is no input "${typed}". Did you mean "${near}"?`)
  }
  return raw
}
