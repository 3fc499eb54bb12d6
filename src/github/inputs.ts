import { closest } from '../settings/closest.js'
import { INPUT_NAMES, type InputName, type RawInputs } from '../settings/inputs.js'
import { SettingError } from '../settings/setting-error.js'

/** The gate's own inputs, and what the runner gives to actions but not to a `run` step. */
export const NOT_FOR_THE_COMMAND = /^(?:INPUT_|ACTIONS_(?:RUNTIME_(?:TOKEN|URL)|CACHE_(?:URL|SERVICE_V2)|RESULTS_URL)$)/

/** What other actions call the same thing. */
const OTHER_NAMES: [RegExp, InputName][] = [
  [/^(?:command|cmd|script)$/, 'run'],
  [/^(?:(?:report[-_])?(?:paths?|files?))$/, 'reports'],
  [/^(?:github|repo)[-_]token$/, 'token'],
]

/** The step's inputs. GitHub only warns of an unknown one, so a misspelt threshold would silently be its default. */
export function readInputs(env: NodeJS.ProcessEnv): RawInputs {
  const raw: RawInputs = {}
  for (const [variable, value] of Object.entries(env)) {
    if (!variable.startsWith('INPUT_') || !value?.trim()) continue
    const typed = variable.slice('INPUT_'.length).toLowerCase()
    const name = INPUT_NAMES.find(known => known === typed)
    const near =
      name ??
      closest(typed.replace('minimum', 'min'), INPUT_NAMES) ??
      OTHER_NAMES.find(([other]) => other.test(typed))?.[1]
    if (name) raw[name] = value
    else if (near) throw new SettingError(`There is no input "${typed}". Did you mean "${near}"?`)
  }
  return raw
}
