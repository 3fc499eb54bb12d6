import { getEncoding } from 'encoding-sniffer/sniffer'
import { Unreadable } from '../../model/unreadable.js'
import { parseJson } from '../../text/json.js'
import type { Contents } from '../contents.js'
import type { Documents, Format, FormatOf } from '../format.js'
import { junit } from '../junit/junit.js'
import type { ReadOptions } from '../reading.js'
import { parseXml } from '../xml/parse.js'
import { jsonLines } from './json-lines.js'
import { refuseRepeatedKey } from './repeated-key.js'

const ZIP_MAGIC = 'PK\x03\x04'
/** Room for a byte order mark and an XML declaration. */
const SNIFFED_BYTES = 64
const BANNER_BYTES = 1024 * 1024
const HEAD_BYTES = 256
/** Longer JSON comes from a serializer, which repeats no key, and the search would double its time. */
const LONGEST_JOINED = 1_000_000

export const encodingOf = (bytes: Buffer): string =>
  getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: SNIFFED_BYTES })

/** Tells a document's format from its content and reads it. Throws `Unreadable`. */
export async function readDocument(bytes: Buffer, options: ReadOptions): Promise<Contents[]> {
  try {
    return await readFromStart(bytes, options)
  } catch (error) {
    if (error instanceof RangeError && error.message.includes('call stack')) throw new Unreadable('it nests too deeply')
    // `runner > report.xml` also catches npm's banner and the tests' logs.
    const banner = /^(?!\s*<)[^]*?\n(?=<(?:\?xml |testsuites?[ >]))/.exec(
      bytes.toString('latin1', 0, BANNER_BYTES),
    )?.[0]
    if (!(error instanceof Unreadable) || !banner || banner.includes('<test')) throw error
    return readFromStart(bytes.subarray(banner.length), options)
  }
}

async function readFromStart(bytes: Buffer, options: ReadOptions): Promise<Contents[]> {
  if (bytes.toString('latin1', 0, 4) === ZIP_MAGIC) return [await readAs('zip', bytes, options)]
  const encoding = encodingOf(bytes)
  const decoder = new TextDecoder(encoding)
  const first = decoder.decode(bytes.subarray(0, HEAD_BYTES)).trimStart()[0]
  if (!first && bytes.length <= HEAD_BYTES) throw new Unreadable('the file is empty')

  if (first === '<') {
    const roots = parseXml(decoder.decode(bytes))
    if (!roots.length) throw new Unreadable('the XML holds no element')
    const readings: Contents[] = []
    for (const root of roots)
      readings.push(
        junit.recognises(root, options) ? await junit.read(root, options) : await readAs('xml', root, options),
      )
    return readings
  }
  if (first !== '{' && first !== '[') return [await readAs('text', decoder.decode(bytes), options)]

  const rows = first === '{' && jsonLines(bytes, encoding)
  if (rows) return [await readAs('json-lines', rows, options)]
  const contents = await readAs('json', parseJson(decoder.decode(bytes)), options)
  if ('homeMade' in contents && bytes.length <= LONGEST_JOINED) refuseRepeatedKey(decoder.decode(bytes))
  return [contents]
}

async function readAs<Container extends keyof Documents>(
  container: Container,
  document: Documents[Container],
  options: ReadOptions,
): Promise<Contents> {
  const formats = await options.formats()
  const fits = (format: Format): format is Format & FormatOf<Container> => format.container === container
  const candidates: FormatOf<Container>[] = formats.filter(fits)
  const format = candidates.find(candidate => candidate.recognises(document, options))
  if (!format) throw new Unreadable(`it is no report in a format that the gate knows`)
  return format.read(document, options)
}
