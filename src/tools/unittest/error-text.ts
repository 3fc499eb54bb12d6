import { firstLine, type CaseError } from '../../read/reading.js'

const CAUSE = 'The above exception was the direct cause'
/** The exception before this was caught, so it is not what ended the test. */
const CONTEXT = 'During handling of the above exception'

const TRACEBACK = 'Traceback (most recent call last):'

/** In a plain traceback, frames and their source are indented further than its heading. */
export function tracebackLines(lines: string[]): string[] | undefined {
  const start = lines.findIndex(line => line.trim() === TRACEBACK)
  if (start < 0) return undefined
  const frame = ' '.repeat((lines[start] as string).indexOf(TRACEBACK) + 1)
  let inFrames = false
  const stated = chained(lines.slice(start), line => {
    inFrames = line.includes(TRACEBACK) || (inFrames && line.startsWith(frame))
    return inFrames || !line.trim() ? undefined : line
  })
  return lines.slice(0, start).concat(stated)
}

/** The exception that ends a traceback, or the first line of any other text. */
export function errorIn(trace: string): CaseError {
  const last = [...trace.matchAll(/^ {2}.*\n([\w.]+(?:: .*)?)$/gm)].at(-1)?.[1]
  return { message: last ?? firstLine(trace.trimStart()), trace }
}

/** Every exception's lines, less those that were caught. A failure and its teardown's error are two chains. */
export function chained(lines: string[], stated: (line: string) => string | undefined): string[] {
  const kept: string[] = []
  let chainStart = 0
  let linked = false
  let inException = false
  for (const line of lines) {
    const caught = line.includes(CONTEXT)
    if (caught) kept.length = chainStart
    if (caught || line.includes(CAUSE)) {
      linked = true
      continue
    }
    const text = stated(line)
    if (text !== undefined) {
      if (!inException && !linked) chainStart = kept.length
      kept.push(text)
      linked = false
    }
    inException = text !== undefined
  }
  return kept
}
