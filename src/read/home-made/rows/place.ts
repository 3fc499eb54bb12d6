import { LIMITS } from '../../../model/limits.js'
import { Unreadable } from '../../../model/unreadable.js'

/** Where in a document a value stands. */
export interface Position {
  path: string
  suite: string
  depth: number
  /** What stands here is a list of cases, by its key or by `fields`. */
  isList: boolean
  /** What is left of the `cases` line of `fields`. */
  steps?: string[]
  /** The outcome that the list's key gives its rows: `failures: [...]`. */
  implied?: string
}

/** The place of a list's item, or of what a record holds under `key`. */
export function deeper({ path, suite, depth, steps }: Position, key?: string): Position {
  if (depth >= LIMITS.nesting) throw new Unreadable(`it nests deeper than the limit of ${LIMITS.nesting}`)
  const inner = key === undefined ? path : path ? `${path}.${key}` : key
  return { path: inner, suite, depth: depth + 1, isList: false, steps }
}

export const inSuite = (place: Position, name: string | undefined): Position =>
  name ? { ...place, suite: place.suite ? `${place.suite} / ${name}` : name } : place
