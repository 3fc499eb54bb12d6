const SECRET_NAME =
  /(?:TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|(?:API|SECRET|ACCESS|PRIVATE|MASTER)KEY|CREDENTIALS?|CONNECTION_?STRINGS?|WEBHOOK|(?:^|[_.-])(?:KEYS?|PASS|PAT|AUTH|AUTHORIZATION|CREDS|COOKIE|DSN|SAS)|[_.-]PWD?)(?:$|[\d_.-])/
/** Names that say where a secret is, or are the gate's own thresholds. */
const NOT_SECRET_NAME = /[_-](?:FILE|PATH|DIR|SOCK|RATE|SCORE)$/
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s@]+)@/g

/** Hiding `postgres` or `4096` would garble every message and protect nothing. */
const isPlain = (value: string): boolean => value.length < 6 || /^(?:[A-Z]?[a-z]{1,15}|[\d.]{1,7})$/.test(value)

const linesOf = (value: string): string[] => value.split(/[\r\n]+/).map(line => line.trim())

/** The token in `Bearer …`, a list of keys or a JSON credential, which gets printed without the rest. */
const tokensOf = (value: string): string[] =>
  value.split(/[\s"',;:]+/).filter(part => part.length >= 16 && /\d/.test(part) && !part.startsWith('//'))

/** The values that must not be shown, from the environment and from the command's `add-mask` lines. */
export function secretValues(env: NodeJS.ProcessEnv, masked: Iterable<string>): Set<string> {
  const guessed: string[][] = []
  for (const [name, value = ''] of Object.entries(env)) {
    const upper = name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase()
    if (SECRET_NAME.test(upper) && !NOT_SECRET_NAME.test(upper)) guessed.push(linesOf(value), tokensOf(value))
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

function escapedForms(value: string): string[] {
  // Half a surrogate pair would throw.
  const inUrl = encodeURIComponent(Buffer.from(value).toString())
  const inXml = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return [
    JSON.stringify(value).slice(1, -1),
    inUrl,
    inUrl.replaceAll('%20', '+').replace(/[!'()*]/g, mark => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
    inXml,
    inXml.replaceAll('"', '&quot;').replaceAll("'", '&apos;'),
  ]
}

/** A value, and the ways in which programs write it into JSON, URLs, XML and headers. */
export const formsOf = (value: string): string[] => [
  value,
  ...(/[^\w.-]/.test(value) ? escapedForms(value) : []),
  ...base64Forms(value),
]
