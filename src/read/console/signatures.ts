import { BOTH_PIPES, type Output } from '../../text/output.js'
import { multiline, type BlockSearch } from '../../text/preview.js'
import { sieveFor } from './sieve.js'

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
