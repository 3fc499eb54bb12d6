import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { LIMITS } from '../model/limits.js'
import { cleanBlocks } from '../text/clean-blocks.js'
import type { Pipe } from '../text/output.js'

const CHUNK_BYTES = 64 * 1024

/** Keeps a pipe's bytes on disk, in a file with no name, so that none is left even if the gate is killed. */
export class Spool implements Pipe {
  /** By the file system's clock, which runs a little behind the process's. */
  readonly createdAt: number
  readonly #descriptor: number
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
      this.#size += chunk.length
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
    return cleanBlocks(this.#chunks())
  }

  get raw(): (() => Buffer) | undefined {
    return this.#size > LIMITS.reportBytes ? undefined : () => this.#read(Buffer.allocUnsafe(this.#size), 0)
  }

  close(): void {
    closeSync(this.#descriptor)
  }

  *#chunks(): Generator<Buffer> {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
    for (let position = 0; position < this.#size; position += CHUNK_BYTES) yield this.#read(buffer, position)
  }

  #read(buffer: Buffer, position: number): Buffer {
    return buffer.subarray(
      0,
      readSync(this.#descriptor, buffer, 0, Math.min(buffer.length, this.#size - position), position),
    )
  }
}
