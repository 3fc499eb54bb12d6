// An expression in a workflow can put a secret anywhere in a script, and an action cannot list the secrets.
import { isPlain, isSecretName } from './values.js'

/** A reference to a variable or a command is no value. */
const VALUE = /(?!"?\$)(?:"(?:[^"\\]|\\.)*"|'[^']*'|(?:[^\s"'\\;&|<>()]|\\.)+)/y

/** What stands before a value: `NAME=`, `--name `, `$env:NAME = ` or `"name": `. */
const NAME = /(?<![\w.-])(?:[\w.-]+["']?(?: *= *|: +)|--?[\w.-]+[ \t]+(?:\\\r?\n\s*)?(?![\s-]))/g
const BEFORE_CREDENTIAL = [
  /\s(?:-[uUa]|--(?:proxy-)?user)[ =]*(?=["']?[^\s:/]+:[^\s/\\])/g,
  /\b(?:sshpass|login|mysql\w*|mariadb|mongo\w*)\b[^\n;|&]{0,200}?\s-p */g,
  /\b(?:redis-cli\b[^\n;|&]{0,200}?\s-a|sqlcmd\b[^\n;|&]{0,200}?\s-P) */g,
  /\becho +(?=[^\n|]{1,200}\|[^\n]{0,200}--(?:password-stdin|with-token))/g,
]
const VARIABLE = /^[A-Z][A-Z\d_]* ?= ?$/
/** A small number or a switch. */
const HARMLESS = /^["']?(?:[\d./]{1,5}%?|true|false)["']?$/

/** Before a colon, `PASS`, `key` and `auth` are more often words that a script prints. */
const namesSecret = (label: string): boolean =>
  isSecretName(/[\w.-]+/.exec(label)?.[0] ?? '') && (!label.includes(':') || !/^(?:pass|keys?|auth)\b/i.test(label))

interface Labelled {
  start: number
  value: string
  /** Otherwise it is only some variable's value, which may be anything. */
  isCredential: boolean
}

function labelledValues(script: string): Labelled[] {
  const found: Labelled[] = []
  for (const pattern of [NAME, ...BEFORE_CREDENTIAL]) {
    let done = 0
    for (const { 0: label, index } of script.matchAll(pattern)) {
      const isCredential = pattern !== NAME || namesSecret(label)
      const start = (VALUE.lastIndex = index + label.length)
      const value = (isCredential || VARIABLE.test(label)) && index >= done && VALUE.exec(script)?.[0]
      if (!value || HARMLESS.test(value)) continue
      found.push({ start, value, isCredential })
      // A credential may lie within another variable's value, as in `FLAGS="--token …"`.
      if (isCredential || !/^["']/.test(value)) done = start + value.length
    }
  }
  return found.sort((a, b) => a.start - b.start)
}

/** A name changes between small letters, capitals and digits once in a syllable. A generated key does so more often. */
function looksGenerated(word: string): boolean {
  const isBusy = (part: string): boolean =>
    part.length >= 16 && part.length < 3 * (part.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)?.length ?? 0)
  return /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i.test(word) || word.split(/[_+-]/).some(isBusy)
}

/**
 * What a script gives as credentials, and the keys that stand anywhere in it. The command may print them, and a shell
 * does when it traces a line or reports a killed process. Ordinary words are left out.
 */
export const secretsIn = (script: string): string[] =>
  labelledValues(script)
    .filter(({ isCredential }) => isCredential)
    .map(({ value }) => value.replace(/^(["'])(.*)\1$/s, '$2'))
    .flatMap(value => [value, value.slice(value.indexOf(':') + 1)])
    .filter(value => !isPlain(value) && (/\d/.test(value) || !isOrdinaryWord(value)))
    .concat((script.match(/[\w+-]{16,}/g) ?? []).filter(looksGenerated))

/** A port, a date, or a name in a natural letter case, such as `TestResults` or `python3`. */
function isOrdinary(part: string): boolean {
  const letters = /^([A-Za-z]+)(?:\d{1,3}[a-z]{0,4})?$/.exec(part)?.[1]
  const syllables = letters?.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []
  const isName = syllables.every(({ length }, index) => length <= 18 && length >= (index ? 3 : 1))
  return part.length <= 3 || /^(?:\d{4,5}|20\d{6})$/.test(part) || (!!letters && isName)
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
