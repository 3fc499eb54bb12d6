import type { Output } from './output.js'

/** Those whose signature shows, from one pass over the output. */
export function woken<Sleeper extends { signature: RegExp }>(output: Output, sleepers: Sleeper[]): Set<Sleeper> {
  const asleep = new Map(sleepers.map(sleeper => [sleeper, multiline(sleeper.signature)]))
  let sieves = sievesFor([...asleep.values()])
  for (const pipe of [output.stdout, output.stderr]) {
    for (const block of pipe.blocks()) {
      const text = `\n${block}`
      if (!sieves.some(sieve => sieve.test(text))) continue
      for (const [sleeper, signature] of asleep) if (signature.test(block)) asleep.delete(sleeper)
      sieves = sievesFor([...asleep.values()])
    }
  }
  return new Set(sleepers.filter(sleeper => !asleep.has(sleeper)))
}

const multiline = ({ source, flags }: RegExp): RegExp => new RegExp(source, `m${flags.replace(/[gmy]/g, '')}`)

/** A search for each signature would try every character dozens of times. Joined, they are tried once a line. */
function sievesFor(signatures: RegExp[]): RegExp[] {
  const joined = signatures.filter(isJoinable).map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:'))
  const others = signatures.filter(signature => !isJoinable(signature))
  return joined.length > 0 ? [new RegExp(`\\n(?:${joined.join('|')})`, 'm'), ...others] : others
}

/** Whether each of its outermost alternatives starts a line, and it means the same inside a longer pattern. */
function isJoinable({ source, flags }: RegExp): boolean {
  let outermost = source.replace(/\\.|\[(?:\\.|[^\\\]])*\]/g, '.')
  while (outermost.includes('(')) outermost = outermost.replace(/\([^()]*\)/g, '.')
  return flags === 'm' && !/\\[1-9k]/.test(source) && outermost.split('|').every(branch => branch.startsWith('^'))
}
