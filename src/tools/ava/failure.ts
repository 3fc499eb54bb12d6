import { firstLine, placeAt, type ReadFailure } from '../../read/reading.js'

export const HOOK = /^(?:before|after)(?:Each)?(?:\.always)? hook\b/
const PLACE = /^(\S+):(\d+)\n\n(?: *\d+:.*\n)*/
const THROWN = /^(?:Error thrown in test|Rejected promise returned by test)\b.*\n+/

/** With several files, a title begins with its file's path, in parts. */
export function titled(title: string): { name: string; suite: string } {
  const parts = title.split(' › ')
  return { name: parts.pop() ?? '', suite: parts.join(' › ') }
}

/** Reads what AVA prints under a failure: its place, quoted source, and then the error. */
export function errorIn(text: string): Omit<ReadFailure, 'name' | 'suite'> {
  const [quote = '', file, line] = PLACE.exec(text) ?? []
  const words = text.slice(quote.length).trimStart()
  const trace = words.replace(THROWN, '').replace(/^› /gm, '    at ')
  const stated = /^\w*Error\b.*: .*/m.exec(THROWN.test(words) ? trace : '')?.[0]
  const certain = /^(?:Difference\b|Value is not )/m.test(trace)
  return { outcome: 'failed', message: stated ?? firstLine(trace), trace, certain, ...placeAt(file, line) }
}
