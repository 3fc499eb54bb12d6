import { unescapedForms } from './escapes.js'

/** Also at the end of a longer word, as in `SSHPASS`. */
const SECRET_ENDING =
  /(?:TOKEN|SECRET|PASS(?:WORD|WD|PHRASE|CODE)|(?<!BY|COM|ASK)PASS|(?<!MON|HOT|TUR)KEY|(?<!^|OLD)PWD|JWT|CREDENTIAL|CREDS|CONNECTION_?STRING|WEBHOOK)S?(?:$|[\d_.-])/
const SECRET_WORD = /(?:^|[_.-])(?:PAT|AUTH|AUTHORIZATION|BEARER|COOKIES?|DSN|SAS|PW|OTP|SALT)(?:$|[\d_.-])/
/** Names that say where a secret is, or are the gate's own thresholds. */
const NOT_SECRET_NAME = /[_-](?:FILE|PATH|DIR|SOCK|RATE|SCORE)$/
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s@]+)@/g

/** Hiding `postgres` or `4096` would garble every message and protect nothing. */
export const isPlain = (value: string): boolean => value.length < 6 || /^(?:[A-Z]?[a-z]{1,15}|[\d.]{1,7})$/.test(value)

export function isSecretName(name: string): boolean {
  const upper = name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase()
  return (SECRET_ENDING.test(upper) || SECRET_WORD.test(upper)) && !NOT_SECRET_NAME.test(upper)
}

const linesOf = (value: string): string[] => value.split(/[\r\n]+/).map(line => line.trim())

/** The token in `Bearer …`, a list of keys or a JSON credential, which gets printed without the rest. */
const tokensOf = (value: string): string[] =>
  value.split(/[\s"',;:]+/).filter(part => part.length >= 16 && /\d/.test(part) && !part.startsWith('//'))

/** The values that must not be shown, from the environment and from the command's `add-mask` lines. */
export function secretValues(env: NodeJS.ProcessEnv, masked: Iterable<string>): Set<string> {
  const guessed: string[][] = []
  for (const [name, value = ''] of Object.entries(env)) {
    if (isSecretName(name)) guessed.push(linesOf(value), tokensOf(value))
    if (value.includes('@')) guessed.push([...value.matchAll(URL_PASSWORD)].map(([, password = '']) => password))
  }
  const values = new Set(guessed.flat().filter(value => !isPlain(value)))
  for (const value of masked) {
    values.add(value.trim())
    for (const line of linesOf(value)) if (line.length > 3) values.add(line)
  }
  values.delete('')
  return values
}

/** Base64 of a value depends on where it starts in the encoded text. Only the characters that it alone decides count. */
function base64Forms(value: string): string[] {
  const forms = [Buffer.from(value).toString('base64')]
  for (const offset of [0, 1, 2]) {
    const bytes = Buffer.from(' '.repeat(offset) + value)
    const own = bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3))
    forms.push(own, own.replaceAll('+', '-').replaceAll('/', '_'))
  }
  return forms.filter(form => form.length >= 8)
}

/** A value, and what stands for it in headers and in text whose escapes are undone. */
export const formsOf = (value: string): string[] => [
  value,
  ...(/[^\w.-]/.test(value) ? unescapedForms(value) : []),
  ...base64Forms(value),
]
