import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { LIMITS } from '../model/limits.js'
import { cleanBlocks } from '../text/clean-blocks.js'
import type { Pipe } from '../text/output.js'
import { Arrivals } from './arrivals.js'

const CHUNK_BYTES = 64 * 1024

/** Keeps a pipe's bytes on disk, in a file with no name, so that none is left even if the gate is killed. */
export class Spool implements Pipe {
  /** By the file system's clock, which runs a little behind the process's. */
  readonly createdAt: number
  readonly #descriptor: number
  readonly #arrivals = new Arrivals()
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

  blocks(): Iterable<string> {
    return cleanBlocks(this.#chunks(0, this.#size))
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

  *#chunks(start: number, end: number): Generator<Buffer> {
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - start))
    for (let position = start; position < end; position += CHUNK_BYTES)
      yield this.#read(buffer.subarray(0, end - position), position)
  }

  #read(buffer: Buffer, position: number): Buffer {
    return buffer.subarray(
      0,
      readSync(this.#descriptor, buffer, 0, Math.min(buffer.length, this.#size - position), position),
    )
  }
}
