import type { Output } from '../../text/output.js'

/** Those whose signature shows, from one pass over the output. */
export function signaturesIn<Reader extends { signature: RegExp }>(output: Output, readers: Reader[]): Set<Reader> {
  const unseen = new Map(readers.map(reader => [reader, multiline(reader.signature)]))
  let sieve = sieveFor([...unseen.values()])
  for (const pipe of [output.stdout, output.stderr]) {
    for (const block of pipe.blocks()) {
      if (!sieve(block)) continue
      for (const [reader, signature] of unseen) if (signature.test(block)) unseen.delete(reader)
      sieve = sieveFor([...unseen.values()])
    }
  }
  return new Set(readers.filter(reader => !unseen.has(reader)))
}

const multiline = ({ source, flags }: RegExp): RegExp => new RegExp(source, `m${flags.replace(/[gmy]/g, '')}`)

/** A search for each signature would try every character dozens of times. Joined, they are tried once a line. */
function sieveFor(signatures: RegExp[]): (block: string) => boolean {
  const joined = signatures.filter(isJoinable).map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:'))
  const others = signatures.filter(signature => !isJoinable(signature))
  // The engine finds a literal line break far sooner than it tries `^` at each character.
  const afterBreak = new RegExp(`\\n(?:${joined.join('|') || '(?!)'})`, 'm')
  return block => afterBreak.test(`\n${block}`) || others.some(signature => signature.test(block))
}

/** Whether each of its outermost alternatives starts a line, and it means the same inside a longer pattern. */
function isJoinable({ source, flags }: RegExp): boolean {
  let outermost = source.replace(/\\.|\[(?:\\.|[^\\\]])*\]/g, '.')
  while (outermost.includes('(')) outermost = outermost.replace(/\([^()]*\)/g, '.')
  return flags === 'm' && !/\\[1-9k]/.test(source) && outermost.split('|').every(branch => branch.startsWith('^'))
}
