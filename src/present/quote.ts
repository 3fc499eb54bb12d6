import type { Redact } from '../redact/redact.js'

/** The one path for text that the gate did not write: redact, then cut, then escape. */
export interface Quoter {
  /** Plain text on one line. */
  line: (text: string, maxLength: number) => string
  /** Plain lines, ending in a count of those left out. */
  lines: (text: string, maxLines: number, keep?: (line: string) => boolean) => string[]
  /** A Markdown code span: the only place where GitHub makes no mention, link, image or emoji. Empty for no text. */
  code: (text: string, maxLength?: number) => string
  /** A sentence that should be the gate's own but may come from a result file: as it is if harmless, else as code. */
  prose: (text: string) => string
}

const LINE_LENGTH = 300

/* eslint-disable no-control-regex */
const COLOUR = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g
/** Control characters, and the marks that reverse the direction of text. */
const INVISIBLE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g
/* eslint-enable no-control-regex */
/** GitHub's parser loses count of a delimiter of more than 80 backticks, and the text would break out. */
const MANY_BACKTICKS = /(`{20})`+/g

function cut(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  const kept = text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')
  return `${kept.trimEnd()}…`
}

/** More backticks than any run of them in the text. */
export const fenceFor = (text: string, atLeast: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), atLeast))

export function codeSpan(text: string): string {
  if (!text.includes('`')) return text && `\`${text}\``
  const fence = fenceFor(text, 1)
  return `${fence} ${text} ${fence}`
}

const isHarmless = (markdown: string): boolean =>
  !/``|www\.|GH-\d|:\/|:[\w+-]+:/i.test(markdown) && /^(?:[\w ,.:;'"()%=/+-]|`[^`]+`)*$/.test(markdown)

export function createQuoter(redact: Redact): Quoter {
  // Colour goes first, since a highlighted diff puts it in the middle of a secret.
  const clean = (text: string): string =>
    redact(text.replace(COLOUR, '').replace(INVISIBLE, '')).replace(MANY_BACKTICKS, '$1…')
  const line = (text: string, maxLength: number): string => cut(clean(text).replace(/\s+/g, ' ').trim(), maxLength)
  return {
    line,
    lines(text, maxLines, keep = () => true) {
      const all = clean(text)
        .split(/\r\n?|[\n\u2028\u2029]/)
        .filter(each => each.trim() && keep(each))
      const shown = all.length > maxLines + 1 ? all.slice(0, maxLines) : all
      const indent = Math.min(...shown.map(each => each.search(/\S/)))
      const rest = shown === all ? [] : [`… ${all.length - maxLines} more lines`]
      return [...shown.map(each => cut(each.slice(indent).trimEnd(), LINE_LENGTH)), ...rest]
    },
    code: (text, maxLength = 160) => codeSpan(line(text, maxLength)),
    prose(text) {
      const sentence = line(text, 400)
      return isHarmless(sentence) ? sentence : codeSpan(sentence)
    },
  }
}

/** The runner obeys `::name::` at the start of a line, and `##[name]` anywhere. */
export const defuseCommands = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')
