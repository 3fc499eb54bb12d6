import { MOST_COUNTERS, type WrittenCounters } from '../counters.js'
import { numberIn, snakeCase } from '../spelling.js'

const PAIR =
  /([A-Za-z][\w.@/-]{0,60}(?: [A-Za-z][\w@-]{0,30}){0,3}) {0,40}[:=][ \t]*(-?\$?\d(?:[\d,.]{0,30}\d)?(?: ?%)?)(?: \([^()]{0,40}\))?(?:[,; \t|]+|$)/y
const LEAD = /^(?:[^\p{L}\d{"+$]{1,4} |[\w ]{1,30}: +(?=[\w@]+[:=]))?/u

export interface Pair {
  name: string
  value: number
  isPercentage: boolean
}

const TWO_CELLS = /^[│┃║|]([^│┃║|]+)[│┃║|]([^│┃║|]+)[│┃║|]$/

/** The pairs of a line that holds nothing but `key: 1` or `key=1`: also in bold, as a table's row, or as Python prints a dict. */
export function pairsIn(line: string): Pair[] | undefined {
  const text = line.startsWith("{'")
    ? line.replace(/np\.\w+\(|[{}')]/g, '')
    : line.replaceAll('**', '').replace(TWO_CELLS, '$1:$2').trim()
  const pairs: Pair[] = []
  for (PAIR.lastIndex = LEAD.exec(text)?.[0].length ?? 0; PAIR.lastIndex < text.length;) {
    const [, key, digits = ''] = PAIR.exec(text) ?? []
    const value = numberIn(digits)
    if (key === undefined || value === undefined) return undefined
    pairs.push({ name: snakeCase(key), value, isPercentage: digits.endsWith('%') })
  }
  return pairs
}

/** The counters of a console, where the last value of each stands. */
export class PrintedCounters {
  private readonly pairs = new Map<string, Pair>()

  add(pairs: Pair[]): void {
    for (const pair of pairs)
      if (this.pairs.size < MOST_COUNTERS || this.pairs.has(pair.name)) this.pairs.set(pair.name, pair)
  }

  get figures(): WrittenCounters {
    const pairs = [...this.pairs.values()]
    return {
      counters: Object.fromEntries(pairs.map(({ name, value }) => [name, value])),
      percentages: pairs.flatMap(({ name, isPercentage }) => (isPercentage ? name : [])),
    }
  }
}
