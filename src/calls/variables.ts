import { assignmentsIn } from '../text/assignments.js'

export type Variable = [name: string, value: string]

const REFERENCE = /\$(?:env:)?(?:\{(\w+)(?::?-([^{}]*))?\}|(\w+))/gi

/** What a step gives its programs: its environment, then what its script sets. A name may be there more than once. */
export function variablesOf(script: string, env: NodeJS.ProcessEnv): Variable[] {
  const variables = Object.entries(env).map(([name, value = '']): Variable => [name, value])
  const known = new Map(variables)
  const valueOf = (_: string, braced?: string, otherwise?: string, bare?: string): string =>
    known.get(braced ?? bare ?? '') || (otherwise ?? '')
  for (const { name, quote, value: text } of assignmentsIn(script)) {
    const isLiteral = quote === "'"
    // Only the shell can tell what a command or any other expansion gives.
    if (!isLiteral && /[$`]/.test(text.replace(REFERENCE, ''))) continue
    // No key or address is longer, and a script that adds to a variable again and again must not fill the memory.
    const value = (isLiteral ? text : text.replace(REFERENCE, valueOf)).slice(0, 4096)
    variables.push([name, value])
    known.set(name, value)
  }
  return variables
}
