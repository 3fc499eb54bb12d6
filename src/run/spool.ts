import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { LIMITS } from '../model/limits.js'
import { cleanBlocks } from '../text/clean-blocks.js'
import type { Pipe } from '../text/output.js'
import { previewOf, type Preview, type BlockSearch } from '../text/preview.js'
import { Arrivals } from './arrivals.js'

export const CHUNK_BYTES = 64 * 1024
const NEWLINE = 0x0a

/** Keeps a pipe's bytes on disk, in a file with no name, so that none is left even if the gate is killed. */
export class Spool implements Pipe {
  /** By the file system's clock, which runs a little behind the process's. */
  readonly createdAt: number
  readonly #descriptor: number
  readonly #arrivals = new Arrivals()
  /** Each with the place where its last line ends. */
  readonly #previews: { preview: Preview; end: number }[] = []
  /** Each chunk is turned into text before the next is read. */
  readonly #chunk = Buffer.allocUnsafe(CHUNK_BYTES)
  #previewed = 0
  #size = 0
  #fault: Error | undefined

  constructor(path: string) {
    this.#descriptor = openSync(path, 'ax+', 0o600)
    this.createdAt = fstatSync(this.#descriptor).mtimeMs
    unlinkSync(path)
  }

  /** On a full disk, what came before is kept and the rest is dropped. */
  write(chunk: Buffer): void {
    if (this.#fault) return
    try {
      writeFileSync(this.#descriptor, chunk)
      this.#arrivals.note((this.#size += chunk.length))
    } catch (error) {
      this.#fault = error as Error
    }
  }

  /** Why the copy is not whole. */
  get fault(): Error | undefined {
    return this.#fault
  }

  get size(): number {
    return this.#size
  }

  /** Whether a whole chunk has come since the last preview. */
  get canPreview(): boolean {
    return this.#previewed + CHUNK_BYTES <= this.#size
  }

  /** Searches the lines that end in the next chunk, which are one of `blocks`. */
  preview(searches: BlockSearch[]): void {
    const from = this.#previewed
    const [chunk] = this.#chunks(from, (this.#previewed += CHUNK_BYTES))
    const end = from + (chunk?.lastIndexOf(NEWLINE) ?? -1) + 1
    // A long unfinished line is cleaned in pieces, which would be cut elsewhere if a read began with it.
    if (this.#previewed - end > LIMITS.lineLength) return
    const blocks = cleanBlocks(this.#chunks(this.#previews.at(-1)?.end ?? 0, end))
    this.#previews.push({ preview: previewOf(blocks, searches), end })
  }

  *blocks(skips?: (preview: Preview) => boolean): Generator<string> {
    let start = 0
    for (const { preview, end } of skips ? this.#previews.slice(0, -2) : []) {
      if (!skips?.(preview)) yield* cleanBlocks(this.#chunks(start, end))
      start = end
    }
    yield* cleanBlocks(this.#chunks(start, this.#size))
  }

  arrivals(): (line: number) => number {
    return this.#arrivals.byLine((start, end) => this.#chunks(start, end))
  }

  get raw(): (() => Buffer) | undefined {
    return this.#size > LIMITS.reportBytes ? undefined : () => this.#read(Buffer.allocUnsafe(this.#size), 0)
  }

  close(): void {
    closeSync(this.#descriptor)
  }

  /** Cut at the same places wherever they start, so that what is read never depends on how much was previewed. */
  *#chunks(start: number, end: number): Generator<Buffer> {
    for (let position = start, next; position < end; position = next) {
      next = Math.min(end, position - (position % CHUNK_BYTES) + CHUNK_BYTES)
      yield this.#read(this.#chunk.subarray(0, next - position), position)
    }
  }

  #read(buffer: Buffer, position: number): Buffer {
    return buffer.subarray(
      0,
      readSync(this.#descriptor, buffer, 0, Math.min(buffer.length, this.#size - position), position),
    )
  }
}
