import { roleOf } from '../read/home-made/rows/keys.js'
import { caughtErrorIn, isCaughtError, isErrorText } from '../read/home-made/error-words.js'
import { matchingLines, type Output } from '../text/output.js'
import { causeIn, type BlindCause } from './cause.js'
import { withoutContext } from './error-context.js'
import { memoised } from '../model/memoised.js'
import { BAD_SOURCE } from './signs/not-built.js'

/** Words that make a line look like an error. Plain literals in one case, since this runs over all of the output. */
export const ERROR_SHAPED =
  /rror|RROR|xception|atal:|ailed|not found|not set|_KEY|_TOKEN|API key|curl: |Killed|Cannot |recognized as|cmdlet|No module|No such file|No space|refused|exceeded|too low|Too Many|HTTP [45]/

/** An error's bare message has none of those. These take longer to find, and a healthy log may hold them too. */
const BARE_MESSAGE =
  /\b(?:40[12]|429|50[234]|529) |\bE(?:CONN|NO|AI_|TIMEDOUT|HOST|NET)|imit|oaded|imed out|imeout|uota|redit|udget|onnect|eachable|esol|navailable|ateway|hang up|no space|memory|api.key|ertificate/

const NOT_AN_EVENT = {
  'a passed or skipped test':
    /^(?:ok\b|[✓✔√✅○↓﹣]|\[?(?:PASS|SKIP)|(?:---|===) |test \S+ \.\.\. )|\b(?:PASSED|SKIPPED)\b|\.\.\. ?ok$/u,
  'a comment, a diff, or a command being echoed': /^(?:[#+>$]|[-<] )/,
  'a setting that the run can do without':
    /^(?=.*(?:not set|set a )).*(?:\boptional|unauthenticated requests|notifications?|telemetry|tracing)\b/i,
  'telemetry that was not delivered':
    /posthog|telemetry|\btracing (?:client|request)|\b(?:export|ingest) (?:\w+ )?(?:spans?|traces|runs|metrics)\b/i,
  'quoted source': /^(?:raise|throw|print|console\.\w+|echo|if|except|return)[ (]/,
  'a notice of a retry':
    /retrying|trying again|will retry|(?<!please )retry (?:in|#?\d)|(?:attempt|\btry) \d+ ?(?:of|\/)|backing off|recovered|(?:waiting|sleeping)(?: for)? [\d.]+ ?s/i,
  'an answer': /^\W{0,3}(?:Q|A|question|answer|response|output|assistant|user|prompt|name|title)\W?: /i,
}

/** A failed test's line holds its name, and at times its error after that. */
const FAILED_TEST = /^(?:not ok\b|[✗✘✕✖×❌●](?! Missing [A-Z])|\[?FAIL|\d+\) )/u
const ERROR_AFTER_NAME = /(?:: | [-—] )([\w.]*(?:Error|ERROR|Exception)\b.*)/

/** What an eval asks, and the name of what a script is about to check. An error may follow either. */
const QUESTION = /(?:^|: )"?(?:What|Why|How|When|Which|Does|Is|Should)\b[^?]{0,300}\?/
const ANNOUNCEMENT =
  /^(?:Test \d\S*|Testing|Running|Checking):? .*?(?=\.\.\.|\b(?:failed|[\w.]{0,80}(?:error|exception))\b|$)/i

const JSON_FIELD = /"(\w{1,30})": ?"((?:\\.|[^"\\])*)"/g

/** A row printed as JSON holds a question and an answer, which may say anything. */
const withoutAnswers = (line: string): string =>
  line.replace(JSON_FIELD, (field, key: string, value: string) =>
    ['name', 'raw', 'answer'].includes(roleOf(key) ?? '') && !isErrorText(value) ? '' : field,
  )

/** In a table only a cell marked as an error is one. The rest are prompts and answers. */
const TABLE_ROW = /^[│|]/
/** PowerShell sets an error's message behind one bar, which makes no table. */
const BEHIND_A_BAR = /^\| (?=[A-Za-z][^|]*$)/
const ERROR_CELL = /\[ERROR\] ([^│|]*)/

/** Lines that go on with the error above them, and Python's notice that the next one does. */
const CONTINUES = /^(?:\[cause\]|cause:|Caused by|--->|code:|errno:|\[errors\])/
const NEXT_CONTINUES = /above exception/

/** Log lines differ mostly in these. A status or an error's number is shorter, and an address has dots. */
const TIMES_AND_IDS = /\d[\da-f:-]{3,}(?:\.\d+)?/g

export interface OutputError extends BlindCause {
  /** A table repeats errors that may also have been logged. */
  inTable: boolean
}

/** Each infrastructure error that the output shows, once however many lines its chain of causes takes. */
export function* outputErrors(output: Output, withBareMessages: boolean): Generator<OutputError> {
  const causeOf = memoised(lineCause, line => line.replace(TIMES_AND_IDS, '0'))
  const errorLike = withBareMessages ? new RegExp(`${ERROR_SHAPED.source}|${BARE_MESSAGE.source}`) : ERROR_SHAPED
  let counted = false
  let linked = false
  for (const untrimmed of matchingLines(output, errorLike)) {
    const line = untrimmed.trim().replace(BEHIND_A_BAR, '')
    if (NEXT_CONTINUES.test(line)) {
      linked = true
      continue
    }
    const cause = causeOf(line)
    if (!linked && !CONTINUES.test(line)) counted = false
    if (cause && !counted) yield { ...cause, inTable: TABLE_ROW.test(line) }
    counted ||= cause !== undefined
    linked &&= !cause
  }
}

function lineCause(line: string): BlindCause | undefined {
  const error = errorIn(line)
  if (error === undefined) return undefined
  if (BAD_SOURCE.test(error)) return { reason: 'not-built', evidence: error }
  return causeIn(withoutContext([error]))
}

/** `- refund: Error code: 429 - {…}` is an item of a list, and no line of a diff. */
function listedErrorIn(line: string): string | undefined {
  const text = /^- [\w#[][^:("']{0,100}(?:: |\()(.*)/.exec(line)?.[1]
  return text && (isCaughtError(text) || isErrorText(text)) ? text : undefined
}

function errorIn(line: string): string | undefined {
  if (TABLE_ROW.test(line)) return ERROR_CELL.exec(line)?.[1]
  const caught = NOT_AN_EVENT['a passed or skipped test'].test(line)
    ? undefined
    : (caughtErrorIn(line) ?? listedErrorIn(line))
  if (caught) return caught
  if (Object.values(NOT_AN_EVENT).some(shape => shape.test(line))) return undefined
  return FAILED_TEST.test(line)
    ? ERROR_AFTER_NAME.exec(line)?.[1]
    : withoutAnswers(line).replace(ANNOUNCEMENT, '').replace(QUESTION, '')
}
