export type TextRange = [start: number, end: number]
export type Search = (text: string) => TextRange[]

/** Runners shorten long values themselves, so this much of either end of a key gives it away too. */
const FRAGMENT = 12
const MARK_LENGTH = 4
const MOST_MARK_BITS = 18

/** Finds every needle, in a time that does not depend on how many there are. */
export function searchFor(needles: Set<string>): Search {
  const keys = [...needles].filter(needle => needle.length >= 2 * FRAGMENT && /^[\w+/=.-]+$/.test(needle))
  // An end that is plain words gives nothing away.
  const ends = new Set(
    keys.flatMap(key => [key.slice(0, FRAGMENT), key.slice(-FRAGMENT)]).filter(end => /[\dA-Z]/.test(end)),
  )
  const all = new Set([...needles, ...ends])
  const startsIn = startFinder(all)
  const longestAt = longestFinder(all)
  let pieces: Set<string> | undefined

  /** Reaches as far to each side as the text follows some key. */
  function widen(text: string, at: number, floor: number): TextRange {
    const known = (pieces ??= piecesOf(keys))
    const isPiece = (start: number): boolean => known.has(text.slice(start, start + FRAGMENT))
    let [first, last] = [at, at]
    while (first > floor && isPiece(first - 1)) first--
    while (isPiece(last + 1)) last++
    return [first, last + FRAGMENT]
  }

  return text => {
    const spans: TextRange[] = []
    let widenedTo = 0
    for (const at of startsIn(text)) {
      const length = longestAt(text, at)
      if (length) spans.push([at, at + length])
      if (length && at >= widenedTo && ends.has(text.slice(at, at + FRAGMENT))) {
        const span = widen(text, at, widenedTo)
        spans.push(span)
        widenedTo = span[1] - FRAGMENT + 1
      }
    }
    return spans
  }
}

function piecesOf(keys: string[]): Set<string> {
  const pieces = new Set<string>()
  for (const key of keys) for (let at = 0; at + FRAGMENT <= key.length; at++) pieces.add(key.slice(at, at + FRAGMENT))
  return pieces
}

/** The places where a needle may start, by a hash of its first characters. Nearly every text has none. */
function startFinder(needles: Set<string>): (text: string) => number[] {
  const width = [...needles].reduce((least, { length }) => Math.min(least, length), MARK_LENGTH)
  // Some hundreds of slots for each needle keep false starts rare.
  const bits = Math.min(MOST_MARK_BITS, 9 + Math.floor(Math.log2(needles.size + 1)))
  const marks = new Uint8Array(2 ** bits)
  const roll = (window: number, code: number): number => (window << 8) | (code & 0xff)
  const slotOf = (window: number): number => Math.imul(window << (32 - 8 * width), 0x9e3779b1) >>> (32 - bits)
  for (const needle of needles) {
    let window = 0
    for (let at = 0; at < width; at++) window = roll(window, needle.charCodeAt(at))
    marks[slotOf(window)] = 1
  }
  return text => {
    const starts: number[] = []
    for (let at = 0, window = 0; at < text.length; at++) {
      window = roll(window, text.charCodeAt(at))
      if (marks[slotOf(window)] && at + 1 >= width) starts.push(at + 1 - width)
    }
    return starts
  }
}

/** The length of the longest needle at a place, or 0. Prefixes of 1, 2, 4, 8… characters lead to the lengths worth trying. */
function longestFinder(needles: Set<string>): (text: string, at: number) => number {
  const lengthsByPrefix = new Map<string, Set<number>>()
  for (const needle of needles) {
    for (let size = 1; size <= needle.length; size *= 2) {
      const prefix = needle.slice(0, size)
      const lengths = lengthsByPrefix.get(prefix) ?? new Set()
      lengthsByPrefix.set(prefix, 2 * size > needle.length ? lengths.add(needle.length) : lengths)
    }
  }
  return (text, at) => {
    let longest = 0
    for (let size = 1; at + size <= text.length; size *= 2) {
      const lengths = lengthsByPrefix.get(text.slice(at, at + size))
      if (!lengths) break
      for (const length of lengths)
        if (length > longest && at + length <= text.length && needles.has(text.slice(at, at + length))) longest = length
    }
    return longest
  }
}
