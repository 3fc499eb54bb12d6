import { shapesFor } from './shapes.js'
import { formsOf, secretValues } from './values.js'

export type Redact = (text: string) => string

type Span = [start: number, end: number]

/** Some of a secret, and where in the secret it starts. */
interface Part {
  secret: string
  needle: string
  offset: number
}

const FRAGMENT = 12

/** Runners shorten long values themselves, so either end of a key gives it away too, unless that end is plain words. */
function partsOf(secret: string): Part[] {
  const isKey = secret.length >= 2 * FRAGMENT && /^[\w+/=.-]+$/.test(secret)
  const ends = (isKey ? [0, secret.length - FRAGMENT] : [])
    .map(offset => ({ secret, needle: secret.slice(offset, offset + FRAGMENT), offset }))
    .filter(({ needle }) => /[\dA-Z]/.test(needle))
  return [{ secret, needle: secret, offset: 0 }, ...ends]
}

/** Wherever the part is, the span reaches as far to each side as the text follows the secret. */
function* spansOfPart(text: string, { secret, needle, offset }: Part): Generator<Span> {
  for (let at = text.indexOf(needle), done = 0; at >= 0; at = text.indexOf(needle, done)) {
    const origin = at - offset
    let [start, end] = [at, at + needle.length]
    while (start > done && text[start - 1] === secret[start - 1 - origin]) start--
    while (end < text.length && text[end] === secret[end - origin]) end++
    yield [start, end]
    done = end
  }
}

function* spansOfShapes(text: string): Generator<Span> {
  for (const shape of shapesFor(text)) {
    for (const match of text.matchAll(shape)) {
      const label = match.slice(1).join('')
      yield [match.index + label.length, match.index + match[0].length]
    }
  }
}

/** Spans are merged first: replacing one secret at a time would leave the rest of one that overlaps it. */
function hide(text: string, spans: Span[]): string {
  let shown = ''
  let done = 0
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start > done || !shown) shown += `${text.slice(done, start)}***`
    done = Math.max(done, end)
  }
  return shown + text.slice(done)
}

export function createRedactor(env: NodeJS.ProcessEnv, masked: Iterable<string>): Redact {
  const parts = [...new Set([...secretValues(env, masked)].flatMap(formsOf))].flatMap(partsOf)
  // Nearly every text is clean, and one search shows that.
  const starts = parts.map(({ needle }) => needle.slice(0, 2 * FRAGMENT).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const anyNeedle = RegExp(starts.join('|') || '[]')
  return text => {
    const hasValue = anyNeedle.test(text)
    if (!hasValue && shapesFor(text).every(shape => text.search(shape) < 0)) return text
    const values = hasValue ? parts.flatMap(part => [...spansOfPart(text, part)]) : []
    return hide(text, [...values, ...spansOfShapes(text)])
  }
}
