import { groupByEach } from '../model/group-by.js'
import type { ReadCase } from '../read/reading.js'

const KINDS = ['error', 'skipped', 'passed'] as const
export type CaseKind = (typeof KINDS)[number]

/** Before classifying, failed and blind are one kind: the case ended in an error. */
export const kindOf = ({ outcome }: ReadCase): CaseKind =>
  outcome === 'failed' || outcome === 'blind' ? 'error' : outcome === 'skipped' ? 'skipped' : 'passed'

export const ofKind = (cases: ReadCase[], kind: CaseKind): ReadCase[] => cases.filter(found => kindOf(found) === kind)

export const isError = (found: ReadCase): boolean => kindOf(found) === 'error'
export const isFlake = (found: ReadCase): boolean => found.outcome === 'passed' && found.flaky === true

/** A runner joins and decorates the parts of a name differently in its console and in its report. */
const squashed = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase()

const lastPart = (name: string): string =>
  name
    .replace(/\(\)$/, '')
    .split(/::| [>›] |#|\.(?=[A-Za-z_]\w*$)/)
    .at(-1) ?? name

/** From the surest to the loosest. A name of only signs, such as `+`, is its own key. */
function keysOf({ name, suite }: ReadCase): string[] {
  if (!name) return []
  const [own, last] = [squashed(name) || name.trim(), lastPart(name)]
  const keys = suite ? [squashed(suite) + own, own] : [own]
  if (last !== name) keys.push(squashed(last) || last)
  return keys
}

/** Finds the report's case that a console's case stands for. Each is given out once. */
export class CaseIndex {
  readonly #cases: ReadCase[]
  readonly #taken = new Set<ReadCase>()
  /** Built on demand, since passes are many and seldom looked up. Each list of namesakes has its first case last. */
  readonly #byKind: Partial<Record<CaseKind, Map<string, ReadCase[]>>> = {}

  constructor(cases: ReadCase[]) {
    this.#cases = cases
  }

  isTaken(found: ReadCase): boolean {
    return this.#taken.has(found)
  }

  /** Whether some case has this name, taken or not. */
  knows(seen: ReadCase): boolean {
    return keysOf(seen).some(key => KINDS.some(kind => this.#ofKind(kind).has(key)))
  }

  /** Among namesakes, one with the same kind of outcome wins. */
  take(seen: ReadCase): ReadCase | undefined {
    const keys = keysOf(seen)
    let match = this.#takeOfKind(keys, kindOf(seen))
    for (const key of keys) for (const kind of KINDS) match ??= this.#takeOfKind([key], kind)
    return match
  }

  #ofKind(kind: CaseKind): Map<string, ReadCase[]> {
    return (this.#byKind[kind] ??= groupByEach(ofKind(this.#cases, kind).reverse(), keysOf))
  }

  #takeOfKind(keys: string[], kind: CaseKind): ReadCase | undefined {
    for (const key of keys) {
      const namesakes = this.#ofKind(kind).get(key)
      for (let match; (match = namesakes?.pop());) {
        if (this.#taken.has(match)) continue
        this.#taken.add(match)
        return match
      }
    }
    return undefined
  }
}
