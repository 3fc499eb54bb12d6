import { shapesFor } from './secrets/shapes.js'
import { formsOf, secretValues } from './secrets/values.js'

export type Redact = (text: string) => string

type Span = [start: number, end: number]

/** Runners shorten long values themselves, so this much of a key's start or end is hidden too. */
const FRAGMENT = 12
const isKeyLike = (secret: string): boolean => secret.length >= 2 * FRAGMENT && /^[\w+/=.-]+$/.test(secret)

/** What a text must hold for it to hold the secret. */
const needlesOf = (secret: string): string[] =>
  isKeyLike(secret) ? [secret.slice(0, FRAGMENT), secret.slice(-FRAGMENT)] : [secret.slice(0, 2 * FRAGMENT)]

function* spansOfValue(text: string, secret: string): Generator<Span> {
  const parts = isKeyLike(secret) ? [0, secret.length - FRAGMENT] : [0]
  for (const offset of parts) {
    const needle = isKeyLike(secret) ? secret.slice(offset, offset + FRAGMENT) : secret
    for (let at = text.indexOf(needle), done = 0; at >= 0; at = text.indexOf(needle, done)) {
      const origin = at - offset
      let [start, end] = [at, at + needle.length]
      while (start > done && text[start - 1] === secret[start - 1 - origin]) start--
      while (end < text.length && text[end] === secret[end - origin]) end++
      yield [start, end]
      done = end
    }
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
  const secrets = [...new Set([...secretValues(env, masked)].flatMap(formsOf))]
  const needles = secrets.flatMap(needlesOf).map(needle => needle.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const anyNeedle = RegExp(needles.join('|') || '[]')
  return text => {
    const hasValue = anyNeedle.test(text)
    if (!hasValue && shapesFor(text).every(shape => text.search(shape) < 0)) return text
    const values = hasValue ? secrets.flatMap(secret => [...spansOfValue(text, secret)]) : []
    return hide(text, [...values, ...spansOfShapes(text)])
  }
}
