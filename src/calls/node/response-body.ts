import type * as Zlib from 'node:zlib'
import { BOUNDS } from '../patterns.js'
import { load } from './load.js'

/** A response as it came over the wire, within bounded memory. */
export class ResponseBody {
  #head: Buffer[] = []
  #tail: Buffer[] = []
  #headBytes = 0
  #tailBytes = 0

  add(chunk: Uint8Array): void {
    const copy = Buffer.from(chunk)
    if (this.#headBytes < BOUNDS.responseBytes) {
      this.#head.push(copy)
      this.#headBytes += copy.length
      return
    }
    this.#tail.push(copy)
    this.#tailBytes += copy.length
    if (this.#tailBytes < 2 * BOUNDS.edgeBytes) return
    this.#tail = [Buffer.concat(this.#tail).subarray(-BOUNDS.edgeBytes)]
    this.#tailBytes = BOUNDS.edgeBytes
  }

  /** The start and the end of the text, where a provider puts its errors, its counts and why it stopped. */
  take(encoding: string | undefined): { text: string; isWhole: boolean } {
    const [head, tail] = [Buffer.concat(this.#head), this.#tail]
    this.#head = []
    this.#tail = []
    const bytes = unpacked(head, encoding) ?? Buffer.concat([head, ...tail])
    const isWhole = !tail.length && bytes.length <= 2 * BOUNDS.edgeBytes
    const parts = isWhole ? [bytes] : [bytes.subarray(0, BOUNDS.edgeBytes), bytes.subarray(-BOUNDS.edgeBytes)]
    return { text: parts.map(part => part.toString()).join(' '), isWhole }
  }
}

function unpacked(bytes: Buffer, encoding = ''): Buffer | undefined {
  if (!/gzip|deflate|br|zstd/.test(encoding)) return undefined
  const zlib = load<typeof Zlib>('node:zlib')
  // Each flush accepts a stream that was cut short.
  const options = (finishFlush: number): { finishFlush: number; maxOutputLength: number } => ({
    finishFlush,
    maxOutputLength: 32 * BOUNDS.responseBytes,
  })
  try {
    if (encoding === 'br') return zlib.brotliDecompressSync(bytes, options(zlib.constants.BROTLI_OPERATION_FLUSH))
    if (encoding === 'zstd') return zlib.zstdDecompressSync(bytes, options(zlib.constants.ZSTD_e_flush))
    return zlib.unzipSync(bytes, options(zlib.constants.Z_SYNC_FLUSH))
  } catch {
    return undefined
  }
}
