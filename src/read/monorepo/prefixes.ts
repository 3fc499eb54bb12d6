import { matchingLines, type Output } from '../../text/output.js'

/**
 * Lines by which a tool gives away the label that it puts before a task's every line. Nothing else is taken
 * for a label, since `[INFO] ` and `error: ` look the same.
 */
const GIVEAWAYS = [
  /^([^\s:]+:\S+): cache (?:hit|miss|bypass)/, // Turborepo
  /^([\w@/.-]+): (?:> \S+@\S* \S|\$ \S|yarn run v)/, // Lerna and Nx, streaming
  /^> (?:nx run )?([\w@/.-]+):\S+$/, // Nx
  /^([\w@/.-]+ [\w:.-]+)\$ /, // pnpm
  /^([\w@/.-]+ [\w:.-]+): Exited with code /, // bun --filter
  /^(\[[^\]\n]+\]): Process started/, // Yarn
  /^(\[[^\]\n]+\]) .* exited with code \w+$/, // concurrently
  /^(\[[^\]\n]+\]) > \S+@\S* \S/, // npm-run-all
  /^task: (\[[^\]\n]+\]) /, // Task
  /^Attaching to ([\w., -]+)$/, // Docker Compose
  /^(#\d+) \[[^\]\n]*\d\/\d+\] RUN /, // docker build
]
const PREFIX = /^(?:(\[[^\]]+\]):?|(#\d+) \d+\.\d+|([\w.-]+) +\||(\S+|\S+ [\w:.-]+):)(?: |$)/
/** `[FAIL] make exited with code 2` is a result, whose first word must stay. */
const VERDICT =
  /^\[? *(?:pass(?:ed)?|fail(?:ed|ure)?|err(?:or)?|(?:not )?ok|skip(?:ped)?|warn(?:ing)?|info|debug|fatal|x|\W) *\]?$/i

export const prefixedLines = { signature: new RegExp(GIVEAWAYS.map(({ source }) => source).join('|')) }

export function labelsIn(output: Output): Set<string> {
  const labels = new Set<string>()
  for (const line of matchingLines(output, prefixedLines.signature)) {
    for (const label of firstGroup(prefixedLines.signature.exec(line)).split(', '))
      if (!VERDICT.test(label)) labels.add(label)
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
