// Each language escapes other characters, in other ways. So a text's escapes are undone, and the secret is sought there.
import type { Search, TextRange } from './search.js'

const ESCAPE =
  /(?:\\{1,8}(?:u\{|x\{)|&(?:amp;){0,3}#x)([\da-f]{1,6})[};]|\\{1,8}u([\da-f]{4})|(?:\\{1,8}x|%(?:25){0,2})([\da-f]{2})|&(?:amp;){0,3}(?:#(\d{1,7})|(amp|lt|gt|quot|apos));|'\\''|'"'"'|\\/gi
const ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }
const LAST_CODE_POINT = 0x10ffff

/** A backslash counts for nothing, however it is written: a string inside a string has any number of them. */
function meaningOf([whole, braced, unit, byte, decimal, entity]: RegExpExecArray): string {
  const hex = braced ?? unit ?? byte
  const code = hex ? parseInt(hex, 16) : Number(decimal)
  if (code <= LAST_CODE_POINT) return String.fromCodePoint(code).replace('\\', '')
  return entity ? (ENTITIES[entity.toLowerCase()] ?? '') : whole.startsWith("'") ? "'" : ''
}

/** The text without its escapes, and where each of its characters began. */
function unescaped(text: string): { plain: string; origins: number[] } {
  const origins: number[] = []
  let [plain, done] = ['', 0]
  const copyUpTo = (end: number): void => {
    plain += text.slice(done, end)
    while (done < end) origins.push(done++)
  }
  for (const match of text.matchAll(ESCAPE)) {
    copyUpTo(match.index)
    const meaning = meaningOf(match)
    plain += meaning
    origins.push(...Array<number>(meaning.length).fill(done))
    done += match[0].length
  }
  copyUpTo(text.length)
  return { plain, origins }
}

/** What a value reads as once its escapes are undone. Bytes are escaped one by one, and a form writes a space as `+`. */
export const unescapedForms = (value: string): string[] =>
  [value, Buffer.from(value).toString('latin1'), value.replaceAll('\t', 't')]
    .flatMap(form => [form, form.replaceAll(' ', '+')])
    .flatMap(form => [form.replaceAll('\\', ''), unescaped(form).plain])
    .filter(form => form.length >= Math.min(value.length, 4))

export function spansBehindEscapes(text: string, search: Search): TextRange[] {
  if (!/[\\%&]|'"'/.test(text)) return []
  const { plain, origins } = unescaped(text)
  return search(plain).map(([start, end]) => [origins[start] ?? 0, origins[end] ?? text.length])
}
