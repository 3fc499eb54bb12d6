// An expression in a workflow can put a secret anywhere in a script, and an action cannot list the secrets.
import { isPlain, isSecretName } from './values.js'

const VALUE = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'|(?:[^\s"'\\;&|<>()]|\\.)+`
const withValue = (label: RegExp): RegExp => RegExp(`(${label.source})(${VALUE})`, 'g')

/** `NAME=value`, `--name value`, `$env:NAME = value` and `"name": value`. */
const NAMED = withValue(/(?<![\w.-])(?:[\w.-]+["']?(?: *= *|: +)|--?[\w.-]+[ \t]+(?!-))/)
const CREDENTIALS = [
  withValue(/\s(?:-[uUa]|--(?:proxy-)?user)[ =]*(?=["']?[^\s:/]+:[^\s/])/),
  withValue(/\b(?:sshpass|login|mysql\w*|mariadb|mongo\w*)\b[^\n;|&]{0,200}?\s-p */),
  withValue(/\b(?:redis-cli\b[^\n;|&]{0,200}?\s-a|sqlcmd\b[^\n;|&]{0,200}?\s-P) */),
  withValue(/\becho +(?=[^\n|]{1,200}\|[^\n]{0,200}--(?:password-stdin|with-token))/),
]
const VARIABLE = /^[A-Z][A-Z\d_]* ?= ?$/
/** A reference, a small number or a switch. */
const HARMLESS = /^"?\$|^["']?(?:[\d.]{1,5}%?|true|false)["']?$/

/** Before a colon, `PASS`, `key` and `auth` are more often words that a script prints. */
const namesSecret = (label: string): boolean =>
  isSecretName(label.replace(/\W+$/, '')) && (!label.includes(':') || !/^(?:pass|keys?|auth)\b/i.test(label))

interface Labelled {
  start: number
  value: string
  /** Otherwise it is only some variable's value, which may be anything. */
  isCredential: boolean
}

function labelledValues(script: string): Labelled[] {
  const found: Labelled[] = []
  for (const pattern of [NAMED, ...CREDENTIALS]) {
    pattern.lastIndex = 0
    for (let match; (match = pattern.exec(script));) {
      const [, label = '', value = ''] = match
      const start = match.index + label.length
      const isCredential = pattern !== NAMED || namesSecret(label)
      if (!HARMLESS.test(value) && (isCredential || VARIABLE.test(label))) found.push({ start, value, isCredential })
      // The value may hold a label itself, as in `--env TOKEN=…`.
      else pattern.lastIndex = start
    }
  }
  return found.sort((a, b) => a.start - b.start)
}

/** The values that a script gives as credentials, which the command may also print. Hiding ordinary words would garble messages. */
export const secretsIn = (script: string): string[] =>
  labelledValues(script)
    .filter(({ isCredential }) => isCredential)
    .map(({ value }) => value.replace(/^(["'])(.*)\1$/s, '$2'))
    .flatMap(value => [value, value.slice(value.indexOf(':') + 1)])
    .filter(value => !isPlain(value) && (/\d/.test(value) || !isOrdinaryWord(value)))

/** Syllables in a natural letter case, with a version at most: `pytest`, `TestResults`, `python3`, `win32api`. */
function isOrdinary(part: string): boolean {
  const letters = /^([A-Za-z]+)(?:\d{1,3}[a-z]{0,4})?$/.exec(part)?.[1]
  const syllables = letters?.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []
  const isName = syllables.every(({ length }, index) => length <= 18 && length >= (index ? 3 : 1))
  return part.length <= 3 || /^\d{4,5}$/.test(part) || (!!letters && isName)
}

const isOrdinaryWord = (word: string): boolean =>
  word.split(/[-_./\\:,*$]+/).every(part => isOrdinary(part.replace(/^[@%]|%$|@(?:\d{1,3}|latest)$/g, '')))

/** The script as it may be shown and stored: its ordinary words, without credentials or the values of variables. */
export function safeScript(script: string): string {
  let [shown, done] = ['', 0]
  for (const { start, value } of labelledValues(script)) {
    if (start >= done) shown += `${script.slice(done, start)}***`
    done = Math.max(done, start + value.length)
  }
  return (shown + script.slice(done)).replace(/[^\s"'`=;|&<>()[\]{}]+/g, word => (isOrdinaryWord(word) ? word : '***'))
}
