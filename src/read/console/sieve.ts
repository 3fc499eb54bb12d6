import { groupBy } from '../../model/group-by.js'

/** A search for each signature would try every character dozens of times. Joined, they are tried once a line. */
export function sieveFor(signatures: RegExp[]): (block: string) => boolean {
  const others = signatures.filter(signature => !isJoinable(signature))
  const starts = signatures
    .filter(isJoinable)
    .flatMap(({ source }) => alternativesOf(withoutCaptures(source)))
    .flatMap(branch => spelledOut(branch.slice(1)))
  // Those that open alike share one look at that opening, so a line is tried against few of them.
  const joined = [...groupBy(starts, kindOfOpening)].map(([kind, alike]) => {
    const byOpening = [...groupBy(alike, start => OPENING.exec(start)?.[0] ?? '')].map(
      ([opening, own]) => `${opening}(?:${own.map(start => start.slice(opening.length)).join('|')})`,
    )
    return `${kind && `(?=${kind})`}(?:${byOpening.join('|')})`
  })
  // The engine finds a literal line break far sooner than it tries `^` at each character.
  const afterBreak = new RegExp(`\\n(?:${joined.join('|') || '(?!)'})`, 'm')
  return block => afterBreak.test(`\n${block}`) || others.some(signature => signature.test(block))
}

const CLASS = /\[(?:\\.|[^\\\]])*\]/.source
/** An escape, a class or any other character. */
const TOKEN = new RegExp(String.raw`\\.|${CLASS}|.`, 'gs')
/** The same, but for the start of a group. */
const ATOM = String.raw`(?:\\.|${CLASS}|[^(\\[])`
/** A word, a number or one plain character, where nothing repeats it or makes it optional. */
const OPENING = new RegExp(String.raw`^(?:(?:\\[dS]|${CLASS})\+|[\w =#>:-]|\\\[)(?![*+?{])`)
const OPTIONAL = new RegExp(`^(${ATOM})([?*])(?!\\?)`)
const MAY_BE_ABSENT = new RegExp(`^${ATOM}(?:[?*]|\\{0)`)
const CAPTURE = new RegExp(String.raw`\\.|${CLASS}|\((?:\?<\w+>|(?!\?))`, 'gs')
const KINDS = [
  ['[A-Z]', /^[A-Z]/],
  ['[a-z]', /^[a-z]/],
  [' ', /^ /],
  ['\\d', /^(?:\d|\\d)/],
  ['\\[', /^\\\[/],
  ['[^\\w [\\s]', /^(?:[^\w\s\\[(.^$]|\\[^\w[\s])/],
] as const

/** The kind of character with which every match starts, if that is plain to see. */
const kindOfOpening = (start: string): string =>
  MAY_BE_ABSENT.test(start) ? '' : (KINDS.find(([, shape]) => shape.test(start))?.[0] ?? '')

/** The engine would clear every capture at each line. */
const withoutCaptures = (source: string): string =>
  source.replace(CAPTURE, token => (token.startsWith('(') ? '(?:' : token))

/** Whether each of its outermost alternatives starts a line, and it means the same inside a longer pattern. */
const isJoinable = ({ source, flags }: RegExp): boolean =>
  flags === 'm' && !/\\[1-9k]/.test(source) && alternativesOf(source).every(branch => branch.startsWith('^'))

/** The same as patterns that open with no choice: `(?:a|b)?c` gives `ac`, `bc` and `c`. */
function spelledOut(start: string): string[] {
  const [optional, atom, times] = OPTIONAL.exec(start) ?? []
  if (optional) {
    const rest = start.slice(optional.length)
    return [`${atom ?? ''}${times === '*' ? '+' : ''}${rest}`, ...spelledOut(rest)]
  }
  const end = start.startsWith('(?:') ? outermost(start).indexOf(')') : -1
  const [, mark, rest] = /^(\??)(?![*+?{])(.*)/s.exec(start.slice(end + 1)) ?? []
  if (end < 0 || rest === undefined) return [start]
  return [...alternativesOf(start.slice(3, end)), ...(mark ? [''] : [])].flatMap(inner => spelledOut(inner + rest))
}

function alternativesOf(source: string): string[] {
  let start = 0
  return outermost(source)
    .split('|')
    .map(({ length }) => source.slice(start, (start += length + 1) - 1))
}

/** The source with dots for its escapes, its classes and all that lies inside its outermost groups. */
function outermost(source: string): string {
  let depth = 0
  return source.replace(TOKEN, token => {
    if (token === ')') depth--
    const shown = depth === 0 && token.length === 1 ? token : '.'.repeat(token.length)
    if (token === '(') depth++
    return shown
  })
}
