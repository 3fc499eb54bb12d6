import type { Output } from './output.js'
import type { ConsoleReader } from './reader.js'

/** The readers whose signature shows, in their own order, from one pass over the output. */
export function wokenReaders(output: Output, readers: ConsoleReader[]): ConsoleReader[] {
  const asleep = new Map(readers.map(reader => [reader, multiline(reader.signature)]))
  for (const pipe of [output.stdout, output.stderr]) {
    for (const block of pipe.blocks()) {
      for (const [reader, signature] of asleep) if (signature.test(block)) asleep.delete(reader)
    }
  }
  return readers.filter(reader => !asleep.has(reader))
}

const multiline = ({ source, flags }: RegExp): RegExp => new RegExp(source, `m${flags.replace(/[gmy]/g, '')}`)
