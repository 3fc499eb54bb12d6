import { LIMITS } from '../../../model/limits.js'
import { Unreadable } from '../../../model/unreadable.js'
import type { Reading, ReadOptions } from '../../reading.js'
import { readStream, readTree } from '../rows/read-rows.js'
import { firstLines } from './first-lines.js'

const MOST_ALIASED_VALUES = 1_000_000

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
  const { CORE_SCHEMA, loadAll, mergeTag, YAMLException } = await import('js-yaml')
  let documents: unknown[]
  try {
    documents = loadAll(text, { schema: CORE_SCHEMA.withTags(mergeTag), maxDepth: LIMITS.nesting })
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // The parser's message quotes the source, cut at any character.
    throw new Unreadable(`it is not valid YAML, or nests too deeply, at line ${(error.mark?.line ?? 0) + 1}`)
  }
  if (text.includes('*') && valuesIn(documents, new Map()) > Math.max(text.length, MOST_ALIASED_VALUES)) {
    throw new Unreadable(`its YAML aliases stand for more than ${MOST_ALIASED_VALUES} values`)
  }
  const filled = documents.filter(document => document !== null)
  return filled.length > 1
    ? readStream(filled, 'home-made YAML', options)
    : readTree(filled[0], 'home-made YAML', options)
}

/** How many values a walk would meet. An alias is met each time, and one that holds itself without end. */
function valuesIn(node: unknown, known: Map<object, number>): number {
  if (typeof node !== 'object' || node === null) return 1
  if (!known.has(node)) {
    known.set(node, Infinity)
    const values = Object.values(node).reduce((sum: number, inner) => sum + valuesIn(inner, known), 1)
    known.set(node, values)
  }
  return known.get(node) ?? 0
}
