export interface Assignment {
  name: string
  /** Where the name starts, or PowerShell's `$env:` before it. */
  at: number
  /** Where the value starts, with its quote. */
  valueAt: number
  quote: string
  /** As written, without its quotes. */
  value: string
}

/** `NAME=value` in a shell, `$env:NAME = 'value'` in PowerShell, or `NAME := value` in Make. */
const ASSIGNMENT = /((?:\$env:(\w+) *= *|\b(\w+)(?::?=| +:?= *)))(?:(?="([^"\n]*)"|'([^'\n]*)')|([^\s"';&|<>()]*))/gi

/** All that look like one, in quotes too, since `sh -c` or `docker run -e` may make use of them. */
export const assignmentsIn = (script: string): Assignment[] =>
  [...script.matchAll(ASSIGNMENT)].map(
    ({ 1: head = '', 2: inPowerShell, 3: name = '', 4: quoted, 5: literal, 6: bare, index }) => ({
      name: inPowerShell ?? name,
      at: index,
      valueAt: index + head.length,
      quote: bare === undefined ? script.charAt(index + head.length) : '',
      value: quoted ?? literal ?? bare ?? '',
    }),
  )

/** The script with each value replaced, quotes and all, for which `change` gives a text. */
export function withValues(script: string, change: (assignment: Assignment) => string | undefined): string {
  let [changed, end] = ['', 0]
  for (const assignment of assignmentsIn(script)) {
    const { valueAt, quote, value } = assignment
    const text = valueAt < end ? undefined : change(assignment)
    if (text === undefined) continue
    changed += script.slice(end, valueAt) + text
    end = valueAt + value.length + 2 * quote.length
  }
  return changed + script.slice(end)
}
