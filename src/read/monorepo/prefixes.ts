import { matchingLines, type Output } from '../../text/output.js'

const PREFIX = /^(?:(\[[^\]]+\]):?|(#\d+) \d+\.\d+|([\w.-]+) +\||(\S+|\S+ [\w:.-]+):)(?: |$)/
/** `[FAIL] make exited with code 2` is a result, whose first word must stay. */
const VERDICT =
  /^\[? *(?:pass(?:ed)?|fail(?:ed|ure)?|err(?:or)?|(?:not )?ok|skip(?:ped)?|warn(?:ing)?|info|debug|fatal|x|\W) *\]?$/i

export function labelsIn(output: Output, giveaway: RegExp): Set<string> {
  const labels = new Set<string>()
  for (const line of matchingLines(output, giveaway)) {
    for (const label of firstGroup(giveaway.exec(line)).split(', ')) if (!VERDICT.test(label)) labels.add(label)
  }
  return labels
}

/** The label is empty for a line of the script itself. */
export function unprefixed(line: string, labels: Set<string>): [label: string, text: string] {
  const match = PREFIX.exec(line)
  const label = firstGroup(match)
  return match && labels.has(label) ? [label, line.slice(match[0].length)] : ['', line]
}

const firstGroup = (match: RegExpExecArray | null): string => match?.slice(1).find(Boolean) ?? ''

/** `@shop/api:test`, `packages/api test` and `[api]` name their project first. A bare number names none. */
export const projectOf = (label: string): string => /^\[?(?!#?\d+\]?$)([^\s:[\]]+)/.exec(label)?.[1] ?? ''
