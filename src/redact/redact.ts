import { spansBehindEscapes } from './escapes.js'
import { searchFor, type TextRange } from './search.js'
import { shapesFor } from './shapes.js'
import { formsOf, secretValues } from './values.js'

export type Redact = (text: string) => string

function* spansOfShapes(text: string): Generator<TextRange> {
  for (const shape of shapesFor(text)) {
    for (const match of text.matchAll(shape)) {
      const label = match.slice(1).join('')
      yield [match.index + label.length, match.index + match[0].length]
    }
  }
}

/** Spans are merged first: replacing one secret at a time would leave the rest of one that overlaps it. */
function hide(text: string, spans: TextRange[]): string {
  let shown = ''
  let done = 0
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start > done || !shown) shown += `${text.slice(done, start)}***`
    done = Math.max(done, end)
  }
  return shown + text.slice(done)
}

export function createRedactor(env: NodeJS.ProcessEnv, masked: Iterable<string>): Redact {
  const needles = new Set([...secretValues(env, masked)].flatMap(formsOf))
  const search = searchFor(needles)
  return text => {
    const values = needles.size ? search(text).concat(spansBehindEscapes(text, search)) : []
    if (!values.length && shapesFor(text).every(shape => text.search(shape) < 0)) return text
    return hide(text, [...values, ...spansOfShapes(text)])
  }
}
