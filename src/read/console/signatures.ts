import { groupBy } from '../../model/group-by.js'
import { BOTH_PIPES, type Output } from '../../text/output.js'
import { multiline, type BlockSearch } from '../../text/preview.js'

/** A sieve takes longer to build than so few blocks take to search. */
const UNSIEVED_BLOCKS = 2

/** Finds each signature once: a block is a find only if it is the first to show one. */
export class SignatureSearch<Reader extends { signature: RegExp }> implements BlockSearch {
  readonly name: string
  readonly unseen: Map<Reader, RegExp>
  #sieve?: (block: string) => boolean
  #blocks = 0

  constructor(readers: Reader[]) {
    this.name = readers.map(({ signature }) => signature.source).join()
    this.unseen = new Map(readers.map(reader => [reader, compiledOnce(reader.signature)]))
  }

  readonly isIn = (block: string): boolean => {
    const { unseen } = this
    if (++this.#blocks > UNSIEVED_BLOCKS && !(this.#sieve ??= sieveFor([...unseen.values()]))(block)) return false
    const before = unseen.size
    for (const [reader, signature] of unseen) if (signature.test(block)) unseen.delete(reader)
    this.#sieve = undefined
    return unseen.size < before
  }
}

/** Those whose signature shows, from one pass over the output. */
export function signaturesIn<Reader extends { signature: RegExp }>(output: Output, readers: Reader[]): Set<Reader> {
  const search = new SignatureSearch(readers)
  for (const pipe of BOTH_PIPES)
    for (const block of output[pipe].blocks(({ lacks }) => lacks(search))) search.isIn(block)
  return new Set(readers.filter(reader => !search.unseen.has(reader)))
}

/** Kept, since a monorepo's output is searched once for each task. */
const compiled = new Map<string, RegExp>()

function compiledOnce(signature: RegExp): RegExp {
  const search = compiled.get(String(signature)) ?? multiline(signature)
  compiled.set(String(signature), search)
  return search
}

/** A search for each signature would try every character dozens of times. Joined, they are tried once a line. */
function sieveFor(signatures: RegExp[]): (block: string) => boolean {
  const others = signatures.filter(signature => !isJoinable(signature))
  const starts = signatures.filter(isJoinable).flatMap(({ source }) => lineStarts(source.replace(/\(\?<\w+>/g, '(?:')))
  // Those that open alike share one look at that opening, so a line is tried against few of them.
  const byOpening = groupBy(starts, start => OPENING.exec(start)?.[0] ?? '')
  const joined = [...byOpening].map(
    ([opening, own]) => `${opening}(?:${own.map(start => start.slice(opening.length)).join('|')})`,
  )
  // The engine finds a literal line break far sooner than it tries `^` at each character.
  const afterBreak = new RegExp(`\\n(?:${joined.join('|') || '(?!)'})`, 'm')
  return block => afterBreak.test(`\n${block}`) || others.some(signature => signature.test(block))
}

/** A number and a space, a word, or one plain character, where nothing repeats it or makes it optional. */
const OPENING = /^(?:\\d\+ |\\S\+|[\w =#>-]|\\\[)(?![*+?{])/

/** Whether each of its outermost alternatives starts a line, and it means the same inside a longer pattern. */
const isJoinable = ({ source, flags }: RegExp): boolean =>
  flags === 'm' && !/\\[1-9k]/.test(source) && alternativesOf(source).every(branch => branch.startsWith('^'))

/** What follows `^` in each alternative. `^(?:a|b)c` gives `ac` and `bc`. */
const lineStarts = (source: string): string[] =>
  alternativesOf(source).flatMap(branch => {
    const rest = branch.slice(1)
    const end = rest.startsWith('(?:') ? outermost(rest).indexOf(')') : -1
    if (end < 0 || /[*+?{]/.test(rest.charAt(end + 1))) return rest
    return alternativesOf(rest.slice(3, end)).map(inner => inner + rest.slice(end + 1))
  })

function alternativesOf(source: string): string[] {
  let start = 0
  return outermost(source)
    .split('|')
    .map(({ length }) => source.slice(start, (start += length + 1) - 1))
}

/** The source with dots for its escapes, its classes and all that lies inside its outermost groups. */
function outermost(source: string): string {
  let depth = 0
  return source.replace(/\\.|\[(?:\\.|[^\\\]])*\]|./gs, token => {
    if (token === ')') depth--
    const shown = depth === 0 && token.length === 1 ? token : '.'.repeat(token.length)
    if (token === '(') depth++
    return shown
  })
}
