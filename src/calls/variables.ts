export type Variable = [name: string, value: string]

/** `NAME=value` in a shell, or `$env:NAME = 'value'` in PowerShell. */
const ASSIGNMENT = /(?:\$env:(\w+) *= *|\b(\w+)=)(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"';&|<>()]*))/gi
const REFERENCE = /\$(?:env:)?(?:\{(\w+)(?::?-([^{}]*))?\}|(\w+))/gi

/** What a step gives its programs: its environment, then what its script sets. A name may be there more than once. */
export function variablesOf(script: string, env: NodeJS.ProcessEnv): Variable[] {
  const variables = Object.entries(env).map(([name, value = '']): Variable => [name, value])
  const known = new Map(variables)
  const valueOf = (_: string, braced?: string, otherwise?: string, bare?: string): string =>
    known.get(braced ?? bare ?? '') || (otherwise ?? '')
  for (const [, inPowerShell, inShell, quoted, literal, bare] of script.matchAll(ASSIGNMENT)) {
    const name = inPowerShell ?? inShell ?? ''
    const text = quoted ?? bare ?? ''
    // Only the shell can tell what a command or any other expansion gives.
    if (/[$`]/.test(text.replace(REFERENCE, ''))) continue
    // No key or address is longer, and a script that adds to a variable again and again must not fill the memory.
    const value = (literal ?? text.replace(REFERENCE, valueOf)).slice(0, 4096)
    variables.push([name, value])
    known.set(name, value)
  }
  return variables
}
