import { Unreadable, type Reading, type ReadOptions } from '../../reading.js'
import { readStream, readTree } from '../rows/read-rows.js'
import { firstLines } from './first-lines.js'

/** YAML with some structure. Flat `key: value` lines need no parser. */
export function looksLikeYaml(text: string): boolean {
  const lines = firstLines(text).flatMap(({ line }) => (/^\s*(?:#|---|%YAML)/.test(line) ? [] : [line]))
  const isEntry = (line = ''): boolean =>
    /^\s*(?:-\s+)?(?:\{|[^\s,;:][^\t,;:]*:(?:\s|$))/.test(line) || line.trim() === '-'
  const hasRule = /^(?:-{4}|={3})/m.test(text)
  return (
    isEntry(lines[0]) && !hasRule && /^---|^[ \t]*- |^[^\s#][^\r\n]{0,200}:[ \t]*(?:[[{]|\r?\n[ \t]+\S)/m.test(text)
  )
}

export async function readYaml(text: string, options: ReadOptions): Promise<Reading> {
  // The bundle gives a CommonJS package only as its default export.
  const { default: yaml } = await import('yaml')
  const documents = yaml.parseAllDocuments(text, { merge: true, logLevel: 'silent' }).map((document): unknown => {
    const [error] = document.errors
    // The parser's message quotes the source, cut at any character.
    if (error) throw new Unreadable(`it is not valid YAML at line ${String(error.linePos?.[0].line)} (${error.code})`)
    try {
      return document.toJS() as unknown
    } catch {
      throw new Unreadable('its YAML aliases are unresolved or too many')
    }
  })
  const filled = documents.filter(document => document !== null)
  return filled.length > 1
    ? readStream(filled, 'home-made YAML', options)
    : readTree(filled[0], 'home-made YAML', options)
}
