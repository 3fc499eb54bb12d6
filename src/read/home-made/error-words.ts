/** Text that a script wrote for a caught error: `ERROR: …`, `RateLimitError: …`, `Error code: 429`. */
export const isErrorText = (text: string): boolean =>
  /^\s*(?:\[(?:error|exception)\b|<error\b|(?:[\w.]{0,80}|api |request )(?:error|exception)(?: code)?(?: \d{3})?[:(]|Traceback \(most)/i.test(
    text,
  )

const LONGEST_ERROR = 2000

const LABEL = /\W?(?:[\w .]{0,60}(?:[Ee]rror|Exception|raised|threw|[Ff]ailed): )/.source
const FROM_AN_SDK = /Error code: \d{3} - [{[]|[45]\d\d (?:\{["']|[A-Z][a-z]+(?: [a-z]+){2})/
/** An agent's command line prints these in place of an answer, and exits 0. */
export const PROVIDERS_WORDS =
  /Credit balance is too low$|Your credit balance is too low to access the |You exceeded your current quota, please |Invalid API key ·|Incorrect API key provided: |Failed after \d attempts\. Last error: /

/** How a script labels an error, and how the providers' SDKs begin one. An answer that only speaks of an error does neither. */
const CAUGHT = [
  /\[?(?:ERROR|EXCEPTION)[:\]]|[[<]error[:\]]/,
  /(?:[Jj]udge|[Gg]rader|LLM|API|[Ee]valuation|[Gg]eneration)(?: call)?[ _](?:[Ee]rror|failed):/,
  new RegExp(`${LABEL}?(?:${FROM_AN_SDK.source}|The server (?:had|experienced) an error)`),
  new RegExp(`${LABEL}(?:${PROVIDERS_WORDS.source}|Connection error\\.$|Request timed out\\.$|Overloaded$)`),
]
  .map(({ source }) => source)
  .join('|')
const IS_CAUGHT = new RegExp(`^(?:${CAUGHT})`)
const AS_ANSWER = new RegExp(
  `\\b(?:got|actual|output|response|answer|received|predicted)(?: \\w+=|[:=]| ) *["']?((?:${CAUGHT}).*?)(?:["']?[,;]? +(?:expected|want)\\b.*)?$`,
  'i',
)

/** A script with no place for errors puts them where the answer would be. */
export const isCaughtError = (answer: string): boolean => IS_CAUGHT.test(answer)

export const readsAsError = (text: string): boolean => isErrorText(text) || isCaughtError(text)

/** The error in `expected Lima, got 429 You exceeded your current quota`. */
export function caughtErrorIn(line: string): string | undefined {
  const answer = AS_ANSWER.exec(line.slice(0, LONGEST_ERROR))?.[1]
  return answer && isCaughtError(answer) ? answer : undefined
}
