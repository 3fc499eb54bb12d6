import { ErrorLines } from '../../read/console/error-lines.js'
import { placeIn, firstLine, type ReadCase } from '../../read/reading.js'
import { batsFailure, isBatsFailure } from '../bats/failure.js'

const KEY = /^([\w-]+) *:(?: +(.*))?$/
/** Quoted source and captured logs. */
const NOT_THE_ERROR = new Set(['source', 'stdout', 'stderr', 'output', 'test', 'title', 'duration_ms', 'time'])
const HEADLINES = ['message', 'error', 'exception']
const MOST_FIELDS = 50
const PLACE = /(?<![^\s('])([^\s(']+):(\d+):\d+|\bat (\S+) line (\d+)/
const YAML_PLACE = /^(?=[^]*?\bfile(?:Name)?: (\S+))(?=[^]*?\bline(?:Number)?: (\d+))/

/**
 * What follows a failed test point: a YAML block, or comments. Producers write YAML that a parser would refuse,
 * and only its top-level keys matter, so it is split by indent.
 */
export class Diagnostics {
  private readonly fields = new Map<string, ErrorLines>()
  /** The fields whose line breaks only wrap their text. */
  private readonly folded = new Set<string>()
  private field?: ErrorLines
  private keyIndent?: number
  private readonly comments = new ErrorLines()

  addYaml(line: string): void {
    // tape indents its keys further than the block's markers.
    if (line.trim()) this.keyIndent ??= line.search(/\S/)
    const text = line.slice(this.keyIndent)
    const [, key, value = ''] = KEY.exec(text) ?? []
    if (!key) {
      this.field?.add(text)
    } else if (NOT_THE_ERROR.has(key) || this.fields.size >= MOST_FIELDS) {
      this.field = undefined
    } else {
      this.fields.set(key, (this.field = new ErrorLines()))
      if (/^>[+-]?$/.test(value)) this.folded.add(key)
      if (!/^[|>][+-]?$/.test(value)) this.field.add(value.replace(/^(['"])(.*)\1$/, '$2'))
    }
  }

  /** After a YAML block, a comment is the next test's title. */
  addComment(text: string): void {
    if (this.keyIndent === undefined) this.comments.add(text)
  }

  caseFor(name: string): ReadCase {
    const field = (key: string): string => {
      const text = this.fields.get(key)?.text ?? ''
      return this.folded.has(key) ? text.replace(/(?<=.)\n(?=\S)/g, ' ') : text
    }
    const headline = HEADLINES.map(field).find(Boolean) ?? ''
    const text = headline || this.comments.text
    if (isBatsFailure(name, text)) return batsFailure(name, text)

    const keys = [...this.fields.keys()].filter(key => key !== 'stack' && field(key) !== headline)
    const pairs = keys.map(key => `${key}: ${field(key)}`)
    const sides = pairs.filter(pair => /^(?:expected|actual|got|found|wanted):/.test(pair)).join(', ')
    const trace = [headline, ...pairs, field('stack'), this.comments.text].filter(Boolean).join('\n')
    const where = field('at') || field('location') || this.comments.text
    const place = placeIn(where, YAML_PLACE.test(field('at')) ? YAML_PLACE : PLACE)
    const error = { message: firstLine(text || sides || field('stack')), trace, causeUnknown: trace === '' }
    return { outcome: 'failed', name, suite: '', ...error, ...place }
  }
}
