import { stripVTControlCharacters } from 'node:util'
import { oneOf, snakeCase } from './spelling.js'

/** `errored` is a failure whose text is an error, not a grader's opinion. */
export type StatedOutcome = 'passed' | 'failed' | 'errored' | 'skipped'

export const PASS_MARKS = '✓✔✅☑√🟢'
export const FAIL_MARKS = '✗✘❌✖✕⨯×🔴💥'
export const SKIP_MARKS = '⏭⊘↷'

const spelled = (verdict: StatedOutcome, words: string): [string, StatedOutcome][] =>
  words.split(' ').map(word => [word, verdict])

const WORDS = new Map([
  ...spelled('passed', 'pass passed passing ok success successful succeeded resolved solved correct xfail flaky'),
  ...spelled('failed', 'fail failed failing failure not_ok nok ko unresolved unsolved incorrect wrong mismatch'),
  ...spelled('errored', 'error errored err exception crash crashed broken timeout timed_out'),
  ...spelled('skipped', 'skip skipped todo pending disabled ignored'),
])

// Spreadsheets write TRUE and FALSE in their own language.
const isYes = oneOf('true t yes y 1 1.0 wahr vrai verdadero verdadeiro vero waar')
const isNo = oneOf('false f no n 0 0.0 falsch faux falso onwaar')

export const isBlank = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  (typeof value === 'string' && /^\s*(?:(?:-|null|none|nan|n\/?a|#n\/a|undefined)\s*)?$/i.test(value))

/** What a status word or a mark says, as in `PASS`, `✅` or `❌ failed`. */
export function verdictOf(value: unknown): StatedOutcome | undefined {
  if (typeof value !== 'string' || value.length > 30) return undefined
  if (value.startsWith('\x1b[') && value !== stripVTControlCharacters(value))
    return verdictOf(stripVTControlCharacters(value))
  const word = WORDS.get(value.toLowerCase()) ?? WORDS.get(snakeCase(value))
  const [mark] = value.trimStart()
  if (word || !mark) return word
  if (PASS_MARKS.includes(mark)) return 'passed'
  if (FAIL_MARKS.includes(mark)) return 'failed'
  return SKIP_MARKS.includes(mark) ? 'skipped' : undefined
}

export function truthOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value
  if (typeof value !== 'string' && typeof value !== 'number') return undefined
  const word = String(value).trim().toLowerCase()
  if (isYes(word)) return true
  return isNo(word) ? false : undefined
}

/** What a yes, a no or a status word says under a key such as `pass`. */
export function passOf(value: unknown): StatedOutcome | undefined {
  const truth = truthOf(value)
  if (truth === undefined) return verdictOf(value)
  return truth ? 'passed' : 'failed'
}
