// Where a command or a file gives a runtime's variable a value without the hook.
import { assignmentsIn } from '../text/assignments.js'
import { COMMAND, type StartingText } from './hazards.js'
import { VARIABLES, type Runtime } from './hook.js'
import { keptInScript, type Syntax } from './keep-hooks.js'

export interface Displacement {
  why: string
  /** Whether a hooked launcher might put the hook back. */
  mayBeKept?: boolean
}

/** A hooked Node or Python process reads these, and keeps the hook in what it starts. */
const READ_BY: Record<Runtime, RegExp> = { Node: /package\.json$/, Python: /tox\.ini$/ }
/** These may run a package's script without a Node process of their own. */
const NATIVE_LAUNCHER = /\b(?:bun|deno|pnpm|node --run)\b/

const clearing = (runtime: Runtime): RegExp =>
  RegExp(
    String.raw`(?:\bunset| -u) ${VARIABLES[runtime]}\b|\benv -i\b|\b${VARIABLES[runtime]}=(?:\\?["']){0,2}(?!\S)` +
      (runtime === 'Python' ? String.raw`|\bpython[\d.]* -[a-zA-Z]*[IES]\b` : ''),
  )

/** `hooked` are the runtimes that get a hook. */
export function displacementsOf(
  runtime: Runtime,
  hooked: Runtime[],
  texts: StartingText[],
  syntax?: Syntax,
): Displacement[] {
  const variable = VARIABLES[runtime]
  const keepsHook = RegExp(String.raw`^.{0,300}?(?:[$\{(:]${variable}|<hook>)`)
  const isNative = texts.some(({ text }) => NATIVE_LAUNCHER.test(text))
  return texts.flatMap(({ name, text: written }): Displacement[] => {
    const text = name === COMMAND && syntax ? keptInScript(written, syntax, { [variable]: '<hook>' }) : written
    if (clearing(runtime).test(text))
      return [{ why: `${name} starts a process without ${variable}, which drops the hook there` }]
    const replaces = assignmentsIn(text).some(
      ({ name, valueAt }) => name === variable && !keepsHook.test(text.slice(valueAt, valueAt + 330)),
    )
    const mayBeKept = hooked.some(each => READ_BY[each].test(name))
    if (!replaces || (mayBeKept && !isNative)) return []
    const why = `${name} replaces ${variable} for a command, which drops the hook there`
    return [{ why, mayBeKept }]
  })
}
