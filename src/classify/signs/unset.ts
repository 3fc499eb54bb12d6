const NOT_SECRET = '(?!\\w*(?:PRIMARY|FOREIGN|CACHE|SORT|PARTITION|EOS|BOS|PAD|CSRF|UNEXPECTED|INVALID)_)'

/** The names of environment variables, as sources of patterns. */
export const SECRET_NAME = `\\b${NOT_SECRET}[A-Z][A-Z0-9_]{0,60}_(?:KEY|APIKEY|KEY_ID|TOKEN|SECRET|PASSWORD|CREDENTIALS|PAT)\\b`
export const ADDRESS_NAME =
  '\\b(?:[A-Z][A-Z0-9_]{0,60}_(?:URL|URI|DSN|HOST|ENDPOINT|ADDR|ADDRESS|API_BASE|CONNECTION_STRING|BROKERS|SERVERS)|PGHOST)\\b'

const BEFORE =
  '[Mm]issing|\\b[Nn]o|[Ss]et(?:ting)?|[Ee]xport|KeyError:|not found:|not set:|[Uu]ndefined|[Rr]equires?|[Nn]eeds?|[Ww]ithout|find'
const FILLER = '(?: (?:the|an?|your|required|env|environment|vars?|variables?):?){0,4}'
const AFTER =
  "(?:not|n't) (?:been )?(?:set|found|defined|configured|provided|present|available|exist)|missing|unset|empty|undefined|required|must be|unbound variable|parameter null|NotPresent"

/** Matches the ways to say that something of this name was not given. */
export const unset = (name: string): RegExp =>
  new RegExp(`(?:${BEFORE})${FILLER} [\`'"$[]?(?:${name})|(?:${name})[^.,;\\n]{0,45}?(?:${AFTER})`)
