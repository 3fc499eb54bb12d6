import { closest } from '../settings/closest.js'
import { INPUT_NAMES, type InputName, type RawInputs } from '../settings/inputs.js'
import { SettingError } from '../settings/setting-error.js'

const PREFIX = 'INPUT_'

/** The runner gives these to actions, and not to a `run` step. */
const RUNTIME_VARIABLE = /ACTIONS_(?:RUNTIME_(?:TOKEN|URL)|CACHE_(?:URL|SERVICE_V2)|RESULTS_URL)/

/** What other actions call the same thing. */
const OTHER_NAMES: [RegExp, InputName][] = [
  [/^(?:command|cmd|script)$/, 'run'],
  [/^(?:(?:report[-_])?(?:paths?|files?))$/, 'reports'],
  [/^(?:github|repo)[-_]token$/, 'token'],
]

/** By lower-case name. The job's own `INPUT_` variables are among them, and look the same. */
export const typedInputs = (env: NodeJS.ProcessEnv): Map<string, string> =>
  new Map(
    Object.entries(env).flatMap(([variable, value]) =>
      variable.startsWith(PREFIX) && value?.trim() ? [[variable.slice(PREFIX.length).toLowerCase(), value]] : [],
    ),
  )

export const knownInputs = (typed: Map<string, string>): RawInputs =>
  Object.fromEntries(INPUT_NAMES.filter(name => typed.has(name)).map(name => [name, typed.get(name)]))

/** The step's inputs. GitHub only warns of an unknown one, so a misspelt threshold would silently be its default. */
export function readInputs(env: NodeJS.ProcessEnv): RawInputs {
  const typed = typedInputs(env)
  const raw = knownInputs(typed)
  for (const name of typed.keys()) {
    const meant = Object.hasOwn(raw, name) ? undefined : inputMeantBy(name, raw)
    if (meant) throw new SettingError(`There is no input "${name}". Did you mean "${meant}"?`)
  }
  return raw
}

/** Undefined if the name is more likely one of the job's own variables, which never hold a hyphen. */
function inputMeantBy(name: string, raw: RawInputs): InputName | undefined {
  const misspelt = closest(name.replace('minimum', 'min'), INPUT_NAMES)
  const otherName = OTHER_NAMES.find(([other]) => other.test(name))?.[1]
  if (name.includes('-')) return misspelt ?? otherName
  if (raw.run?.toLowerCase().includes(`input_${name}`)) return undefined
  if (misspelt) return raw[misspelt] && !misspelt.includes('-') ? undefined : misspelt
  // Words such as `file` and `path` are common in jobs. They were meant for the gate if it lacks what they name.
  return (otherName === 'run' ? raw.run : (raw.run ?? raw.reports ?? raw.needs)) ? undefined : otherName
}

/** Matches the names that the command must not inherit: the gate's own inputs, and what only actions receive. */
export function withheldFromCommand(env: NodeJS.ProcessEnv): RegExp {
  // An earlier step exports the runtime's variables for these caches. Nothing else shows that it did.
  const script = env.INPUT_RUN ?? ''
  const usesCache =
    Object.keys(env).some(name => name.startsWith('SCCACHE_GHA_')) ||
    script.includes('type=gha') ||
    RUNTIME_VARIABLE.test(script)
  const inputs = `${PREFIX}(?:${INPUT_NAMES.join('|').toUpperCase()})`
  return RegExp(`^(?:${usesCache ? inputs : `${inputs}|${RUNTIME_VARIABLE.source}`})$`)
}
