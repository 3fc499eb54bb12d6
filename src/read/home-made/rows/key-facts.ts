import { snakeCase } from '../spelling.js'
import { tallyKey } from '../tally.js'
import { isListKey, isWrapperKey, NAME_KEYS, roleOf, type Role } from './keys.js'

interface KeyFacts {
  role: Role | undefined
  nameRank: number
  isList: boolean
  isWrapper: boolean
  isCount: boolean
}

/** A map keyed by name has as many keys as cases. */
const MOST_REMEMBERED_KEYS = 1000

const known = new Map<string, KeyFacts>()

/** What a key means, worked out once however many rows have it. */
export function factsOf(key: string): KeyFacts {
  let facts = known.get(key)
  if (!facts) {
    const snake = snakeCase(key)
    // A flattened table spells `result: {pass}` as `result.pass`.
    const [outer = '', inner = snake] = snake.split('.')
    facts = {
      role: roleOf(isWrapperKey(outer) ? inner : snake),
      nameRank: NAME_KEYS.indexOf(snake),
      isList: isListKey(snake),
      isWrapper: isWrapperKey(snake),
      isCount: /^(?:passed|failed|total)$/.test(tallyKey(snake) ?? ''),
    }
    if (known.size >= MOST_REMEMBERED_KEYS) known.clear()
    known.set(key, facts)
  }
  return facts
}
