import type { AsyncFlateStreamHandler } from 'fflate'
import { LIMITS } from '../../model/limits.js'
import { Unreadable } from '../../model/unreadable.js'

const ZSTANDARD = 93

/** Small, since a piece can unpack to a thousand times its size before the limit is next checked. */
const PIECE = 16 * 1024

/** The text of the entries that `choose` names, in its order. Of two with one name, the later stands. */
export async function unzip(
  archive: Uint8Array,
  choose: (names: Set<string>) => string[],
  limit: number = LIMITS.reportBytes,
): Promise<string[]> {
  const [{ Unzip, UnzipInflate, unzipSync }, { Decompress }] = await Promise.all([import('fflate'), import('fzstd')])

  class UnzipZstandard {
    static compression = ZSTANDARD
    ondata!: AsyncFlateStreamHandler
    private readonly stream = new Decompress((data, final = false) => {
      this.ondata(null, data as Uint8Array<ArrayBuffer>, final)
    })
    push(data: Uint8Array, final: boolean): void {
      this.stream.push(data, final)
    }
  }

  try {
    // The directory is at the end, so reading it first also shows that the archive is whole.
    const names = new Set<string>()
    unzipSync(archive, { filter: ({ name }) => !names.add(name) })
    const chosen = choose(names)

    const wanted = new Set(chosen)
    const texts = new Map<string, string>()
    let unpacked = 0
    const reader = new Unzip(entry => {
      if (!wanted.has(entry.name)) return
      const pieces: Uint8Array[] = []
      entry.ondata = (error, data, final) => {
        if (error) throw error
        unpacked += data.length
        if (unpacked > limit) throw new Unreadable(`it unpacks to more than ${limit} bytes`)
        pieces.push(data)
        if (final) texts.set(entry.name, Buffer.concat(pieces).toString())
      }
      entry.start()
    })
    reader.register(UnzipInflate)
    reader.register(UnzipZstandard)
    for (let start = 0; start < archive.length; start += PIECE) {
      reader.push(archive.subarray(start, start + PIECE), start + PIECE >= archive.length)
    }
    return chosen.map(name => {
      const text = texts.get(name)
      if (text === undefined) throw new Unreadable(`the archive holds no ${name}`)
      return text
    })
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('the archive is cut short or corrupt')
  }
}
