import type { CoveredFile } from '../contents.js'

/** What a coverage file says of one source. */
export interface Hits {
  /** Whether each line or statement ran. */
  lines: boolean[]
  /** Empty where the format does not show functions. */
  functions: { name: string; entered: boolean }[]
}

/** What the JVM, .NET and V8 call the code that runs when a class is merely loaded. */
const INITIALISER = /^(?:<clinit>|\.cctor|<static_initializer>)/

export function stateOf({ lines, functions }: Hits): CoveredFile['state'] {
  if (lines.length === 0) return 'nothing-to-run'
  if (!lines.includes(true)) return 'never'
  const callable = functions.filter(({ name }) => !INITIALISER.test(name))
  return callable.length === 0 || callable.some(({ entered }) => entered) ? 'ran' : 'loaded'
}
