import type { Format } from '../format.js'
import { Unreadable } from '../../model/unreadable.js'
import type { Reading, ReadOptions } from '../reading.js'
import { looksLikeKeyValues, readKeyValues } from './files/key-values.js'
import { headerOf, readTable } from './files/table.js'
import { looksLikeYaml, readYaml } from './files/yaml.js'
import { readStream, readTree } from './rows/read-rows.js'

function readText(text: string, options: ReadOptions): Reading | Promise<Reading> {
  if (looksLikeYaml(text)) return readYaml(text, options)
  const header = headerOf(text, options.fields)
  if (header) return readTable(text, header, options)
  if (/^(?:```|\{"|[{[]\s*$)/m.test(text))
    throw new Unreadable('it has a code fence, a comment or a log around its data: write the data alone')
  if (looksLikeKeyValues(text)) return readKeyValues(text, options)
  throw new Unreadable('it is no report in a format that the gate knows')
}

/** These take whatever no other format knows, so that they can say what a file lacks. */
const recognises = (): boolean => true
export const formats: Format[] = [
  { container: 'json', recognises, read: (document, options) => readTree(document, 'home-made JSON', options) },
  { container: 'json-lines', recognises, read: (rows, options) => readStream(rows, 'home-made JSON Lines', options) },
  { container: 'text', recognises, read: readText },
]
