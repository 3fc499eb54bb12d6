import type { Output } from '../../text/output.js'

/** Those whose signature shows, from one pass over the output. */
export function woken<Sleeper extends { signature: RegExp }>(output: Output, sleepers: Sleeper[]): Set<Sleeper> {
  const asleep = new Map(sleepers.map(sleeper => [sleeper, multiline(sleeper.signature)]))
  let sieve = sieveFor([...asleep.values()])
  for (const pipe of [output.stdout, output.stderr]) {
    for (const block of pipe.blocks()) {
      if (!sieve(block)) continue
      for (const [sleeper, signature] of asleep) if (signature.test(block)) asleep.delete(sleeper)
      sieve = sieveFor([...asleep.values()])
    }
  }
  return new Set(sleepers.filter(sleeper => !asleep.has(sleeper)))
}

const multiline = ({ source, flags }: RegExp): RegExp => new RegExp(source, `m${flags.replace(/[gmy]/g, '')}`)

/** A search for each signature would try every character dozens of times. Joined, they are tried once a line. */
function sieveFor(signatures: RegExp[]): (block: string) => boolean {
  const joined = signatures.filter(isJoinable).map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:'))
  const others = signatures.filter(signature => !isJoinable(signature))
  const atLineStart = new RegExp(joined.join('|') || '(?!)', 'my')
  return block => {
    for (let start = 0; start < block.length; start = block.indexOf('\n', start) + 1) {
      atLineStart.lastIndex = start
      if (atLineStart.test(block)) return true
    }
    return others.some(signature => signature.test(block))
  }
}

/** Whether each of its outermost alternatives starts a line, and it means the same inside a longer pattern. */
function isJoinable({ source, flags }: RegExp): boolean {
  let outermost = source.replace(/\\.|\[(?:\\.|[^\\\]])*\]/g, '.')
  while (outermost.includes('(')) outermost = outermost.replace(/\([^()]*\)/g, '.')
  return flags === 'm' && !/\\[1-9k]/.test(source) && outermost.split('|').every(branch => branch.startsWith('^'))
}
