import type { JsonRecord } from '../../../text/json.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { Reading, ReadOptions } from '../../reading.js'
import { readTree } from '../rows/read-rows.js'
import { snakeCase } from '../spelling.js'
import { tallyKey } from '../tally.js'
import { verdictOf } from '../verdict-words.js'
import { firstLines } from './first-lines.js'

const PAIR = /^[ \t]*(?:[-*] )?(?<key>\p{L}[\p{L}\d_ ./()-]{0,80})[:=][ \t]*(?<value>\S.*)$/u

export function looksLikeKeyValues(text: string): boolean {
  const lines = firstLines(text).filter(({ line }) => /\p{L}/u.test(line) && !line.startsWith('#'))
  return lines.length > 0 && lines.filter(({ line }) => PAIR.test(line)).length * 2 >= lines.length
}

/** Reads `embed_calls: 98` and `Total tokens = 8,349`, and passes over titles and rules. */
export function readKeyValues(text: string, options: ReadOptions): Reading {
  const values = new Map<string, string>()
  for (const line of text.split(/[\r\n]+|(?<=\d)[,;]? (?=\w+=)/)) {
    const { key, value } = PAIR.exec(line)?.groups ?? {}
    if (key === undefined || value === undefined) continue
    const plain = withoutRemark(value.trim())
    const name = verdictOf(plain) ? key.trim() : snakeCase(key)
    const before = values.get(name)
    if (before !== undefined && before !== plain && (/\d/.test(plain) || tallyKey(name) || verdictOf(plain))) {
      throw new Unreadable(`it gives "${name}" twice, with different values`)
    }
    values.set(name, plain)
  }
  const record: JsonRecord = Object.fromEntries(values)
  return readTree(record, 'home-made summary', options)
}

/** `90 (94%)`, `98  # embeddings` and `"98"`. */
const withoutRemark = (value: string): string => /^"?([-+$]?\d[\d.,]*%?)"?(?:\s+[(#].*)?$/.exec(value)?.[1] ?? value
