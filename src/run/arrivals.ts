import { countWhile } from '../model/count-while.js'
import { cleanBlocks } from '../text/clean-blocks.js'
import { linesIn } from '../text/preview.js'

let turn = 0
let isTurning = false

/** Counts the event loop's turns. Of what both pipes gave in one turn, the order is not known. */
function now(): number {
  if (!isTurning) {
    isTurning = true
    setImmediate(() => {
      turn++
      isTurning = false
    })
  }
  return turn
}

/** When each stretch of a pipe's bytes arrived, so that its lines can be ordered against the other pipe's. */
export class Arrivals {
  readonly #turns: number[] = []
  readonly #ends: number[] = []

  /** Notes that the pipe has now given `size` bytes in all. */
  note(size: number): void {
    const time = now()
    if (this.#turns.at(-1) !== time) this.#turns.push(time)
    this.#ends[this.#turns.length - 1] = size
  }

  /** Gives the turn in which each line ended. Takes a pass over the bytes. */
  byLine(chunks: (start: number, end: number) => Iterable<Buffer>): (line: number) => number {
    const [turns, ends] = [this.#turns, this.#ends]
    const linesBefore: number[] = []
    let lines = 0
    function* stretches(): Generator<Buffer> {
      for (const [index, end] of ends.entries()) {
        linesBefore.push(lines)
        yield* chunks(ends[index - 1] ?? 0, end)
      }
    }
    for (const block of cleanBlocks(stretches())) lines += linesIn(block)
    return line => turns[countWhile(linesBefore, before => before <= line) - 1] ?? 0
  }
}
