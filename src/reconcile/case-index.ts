import type { ReadCase } from '../read/reading.js'

/** A runner joins and decorates the parts of a name differently in its console and in its report. */
const squashed = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase()

const lastPart = (name: string): string =>
  name
    .replace(/\(\)$/, '')
    .split(/::| [>›] |#|\.(?=[A-Za-z_]\w*$)/)
    .at(-1) ?? name

/** From the surest to the loosest. */
function keysOf({ name, suite }: ReadCase): Set<string> {
  const keys = new Set([squashed(suite + name), squashed(name), squashed(lastPart(name))])
  keys.delete('')
  return keys
}

/** Finds the report's case that a console's case stands for. Each is given out once. */
export class CaseIndex {
  readonly #cases: ReadCase[][]
  readonly #taken = new Set<ReadCase>()
  #byKey?: Map<string, ReadCase[]>

  constructor(cases: ReadCase[][]) {
    this.#cases = cases
  }

  isTaken(found: ReadCase): boolean {
    return this.#taken.has(found)
  }

  /** Among namesakes, one with the same kind of outcome wins. */
  take(seen: ReadCase): ReadCase | undefined {
    if (!seen.name) return undefined
    const byKey = (this.#byKey ??= this.#build())
    const namesakes = [...keysOf(seen)].flatMap(key => this.#free(byKey.get(key) ?? []))
    const twin = namesakes.find(candidate => kindOf(candidate) === kindOf(seen)) ?? namesakes[0]
    if (twin) this.#taken.add(twin)
    return twin
  }

  /** Only a few, so that thousands of namesakes cost no more than a handful. */
  #free(cases: ReadCase[]): ReadCase[] {
    for (let last; (last = cases.at(-1)) && this.#taken.has(last);) cases.pop()
    return cases
      .slice(-MOST_NAMESAKES)
      .filter(found => !this.#taken.has(found))
      .reverse()
  }

  #build(): Map<string, ReadCase[]> {
    const byKey = new Map<string, ReadCase[]>()
    for (const found of this.#cases.flat().reverse()) {
      for (const key of found.name ? keysOf(found) : []) {
        const namesakes = byKey.get(key)
        if (namesakes) namesakes.push(found)
        else byKey.set(key, [found])
      }
    }
    return byKey
  }
}

const MOST_NAMESAKES = 50

export type Kind = 'passed' | 'error' | 'skipped'

/** Before classifying, failed and blind are one kind: the case ended in an error. */
export const kindOf = ({ outcome }: ReadCase): Kind =>
  outcome === 'failed' || outcome === 'blind' ? 'error' : outcome === 'skipped' ? 'skipped' : 'passed'

export const ofKind = (cases: ReadCase[], kind: Kind): ReadCase[] => cases.filter(found => kindOf(found) === kind)
