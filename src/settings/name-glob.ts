import type { Glob } from './settings.js'

/** A name with many braces, such as one that holds JSON, has too many readings to be meant as a glob. */
const MOST_ALTERNATIVES = 256
/** The innermost braces with a comma, or a `**` and its slash, which may stand for no folder at all. */
const CHOICE = /(?<!\\)\{([^{},]*,[^{}]*)\}|(?<=^|\/)\*\*\/|\/\*\*$/

/**
 * A glob for test names, which hold slashes and brackets: `*` crosses slashes, and brackets stand for themselves.
 * Libraries turn a glob into a regular expression that backtracks, and an eval's case may be named by a whole prompt.
 */
export function nameGlob(source: string): Glob {
  const pattern = new RegExp(`^(?:${alternativesOf(source).map(expressionOf).join('|')})$`, 'su')
  return { source, matches: text => text === source || (text !== '' && pattern.test(text)) }
}

function alternativesOf(source: string): string[] {
  const waiting = [source]
  const done: string[] = []
  for (const glob of waiting) {
    if (waiting.length > MOST_ALTERNATIVES) return [source]
    const choice = CHOICE.exec(glob)
    if (!choice) {
      done.push(glob)
      continue
    }
    for (const option of choice[1]?.split(',') ?? ['', choice[0].replace('**', '*')])
      waiting.push(glob.slice(0, choice.index) + option + glob.slice(choice.index + choice[0].length))
  }
  return done
}

/** Each piece between two stars takes its first place, inside a lookahead, which is never tried again. */
function expressionOf(glob: string, number: number): string {
  const [first = '', ...middle] = glob.split(/(?<!\\)\*+/).map(literal)
  const last = middle.pop()
  const found = middle.map((piece, index) => `(?=(?<p${number}_${index}>.*?${piece}))\\k<p${number}_${index}>`)
  return first + found.join('') + (last === undefined ? '' : `.*${last}`)
}

/** A backslash before a letter is part of the name, as in PHP's classes. */
const literal = (piece: string): string =>
  piece.replace(/\\(\W)|\W/gu, (sign, escaped?: string) =>
    sign === '?' ? '.' : `\\u{${(escaped ?? sign).codePointAt(0)?.toString(16) ?? ''}}`,
  )
