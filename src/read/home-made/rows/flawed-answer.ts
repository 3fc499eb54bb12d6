import { at, records, stringOf, type JsonRecord } from '../../../text/json.js'
import { isCaughtError, isErrorText, PROVIDERS_WORDS } from '../error-words.js'
import { truthOf } from '../verdict-words.js'
import type { Cells } from './cells.js'
import { worded } from './ending.js'
import { errorText } from './error-text.js'
import type { Role } from './keys.js'

/** A program's `output` may well be empty. A model's answer may not. */
const MODELS_ANSWER = /(?:^|\.)(?:answer|response|completion|reply)$/i
const NO_CONTENT = 204
const OF_A_GRADER = /judge|grader|scorer/i
const GRADER_FAILED = /^\W*(?:LLM )?(?:judge|grader|scorer)(?: call| API)? (?:error|failed:|unavailable)/i
const PASSED_BY_DEFAULT =
  /\b(?:assum(?:ing|ed)|default(?:ing|ed) to|(?:treat|count)(?:ing|ed)(?: \w+)? as) (?:an? )?pass(?:ed|ing|es)?\b(?![@^]|.(?:rate|threshold|through)| (?:all|every) )|\b(?:pass(?:ing|ed)|accepting) by default|(?<!\b(?:is|are) )using (?:an? |the )?(?:default|fallback|neutral) (?:score|verdict)(?! (?:threshold|weight|range|scale|function))/i

/** A judge explains its rubric: `Small differences are treated as passing`. */
const OF_A_RUBRIC = /^(?!.*(?:error|timeout|fail|verdict|score)).* (?:is|are) (?:treat|count)ed as passing/i

/** A script says that it gave a pass for want of a verdict. */
export const admitsDefault = (text: string): boolean => PASSED_BY_DEFAULT.test(text) && !OF_A_RUBRIC.test(text)

/** Notes what one value of a row says against its pass. */
export function noteFlaw(cells: Cells, role: Role, key: string, value: unknown, record: JsonRecord): void {
  if (role === 'answer') {
    const isEmpty = value === null || (typeof value === 'string' && !/\S/.test(value))
    if (isEmpty && (MODELS_ANSWER.test(key) || showsNoCall(record)) && !needsNoText(record))
      cells.flaw = `"${key}" is empty`
    else if (typeof value === 'string' && record.error && isCaughtError(value) && !wantsTrouble(record))
      cells.flaw = `"${key}" is an error`
  } else if (role === 'stop') {
    cells.isMatched = matchesExpected(record)
  } else if (role === 'mishap') {
    if (truthOf(value) && !wantsTrouble(record) && !(key.endsWith('skipped') && matchesExpected(record)))
      cells.flaw = `"${key}" is true`
  } else if (role === 'gradings' && Array.isArray(value)) {
    // No empty list of checks gives a score between 0 and 1.
    if (value.length === 0 && key !== 'metrics' && !matchesExpected(record) && !(Number(record.score) % 1))
      cells.flaw = `"${key}" is empty`
    cells.gradersError ??= records(value)
      // A check that held may still carry the words for its failure.
      .map(({ error, pass, passed = pass }) => (passed === true && !isErrorText(String(error)) ? '' : errorText(error)))
      .find(Boolean)
  }
}

function matchesExpected(record: JsonRecord): boolean {
  const expected = record.expected ?? record.gold
  return record.exact_match === true || (!!expected && [record.answer, record.prediction].includes(expected))
}

/** No tokens went in, or the program that was to answer printed a provider's error. */
const showsNoCall = (record: JsonRecord): boolean =>
  [record, record.usage].some(holder => (at(holder, 'input_tokens') ?? at(holder, 'prompt_tokens')) === 0) ||
  (Boolean(record.exit_code ?? record.returncode) && PROVIDERS_WORDS.test(stringOf(record.stderr) ?? ''))

/** The case is about an error or a timeout. */
const wantsTrouble = (record: JsonRecord): boolean =>
  Object.entries(record).some(
    ([key, value]) =>
      /^(?:expect|want|should)/i.test(key) &&
      !!value &&
      /err|exception|rais|throw|fail|time/i.test(key + JSON.stringify(value)),
  )

/** The row expects no text, measures retrieval or an HTTP call, or got a tool or a refusal for an answer. */
const needsNoText = (record: JsonRecord): boolean =>
  (record.status_code ?? record.status) === NO_CONTENT ||
  /^(?:DELETE|HEAD|PUT)$/.test(String(record.method)) ||
  Object.entries(record).some(([key, value]) =>
    /^(?:expect|gold|want|target|answerable)/i.test(key)
      ? !value
      : /tool|function|refus|block|filter|^(?:recall|mrr|ndcg)/i.test(key) &&
        (Array.isArray(value) ? value.length > 0 : !!value),
  )

/** A prediction that does not hold what was expected. Fractions are left alone, since they may be near enough. */
export function mismatchIn(record: JsonRecord): string | undefined {
  const [given, wanted] = [/^predict(?:ed|ion)$/i, /^(?:expected|gold|label|target)$/i].map(pattern =>
    Object.keys(record).find(key => pattern.test(key)),
  )
  const [answer, expected] = [given, wanted].map(key => {
    const value = key && record[key]
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).toLowerCase() : ''
    return /^-?\d*\.\d+$/.test(text) ? undefined : text.match(/[\p{L}\d]+/gu)?.join(' ')
  })
  return answer && expected && !` ${answer} `.includes(` ${expected} `)
    ? `"${given}" differs from "${wanted}", and the status only says that it ran`
    : undefined
}

/** A check that nothing bad was said also holds when nothing was said, or the answer was cut short. */
export function flawOf({ stop, flaw, error, gradersError, opinion, isMatched }: Cells): string | undefined {
  if (stop && !isMatched && /^(?:length|max_(?:output_)?tokens)$/i.test(stop.value))
    return `the answer was cut off (${worded(stop)})`
  const words = opinion?.value ?? ''
  if (gradersError ?? ((error?.value && OF_A_GRADER.test(error.key)) || GRADER_FAILED.test(words)))
    return 'its grader ended in an error'
  return admitsDefault(words) ? 'only for want of a verdict' : flaw
}

const BARE_ERROR = new RegExp(`^(?:${PROVIDERS_WORDS.source})`)

/** An answer that is only a provider's error, with no label before it. */
export const bareErrorIn = ({ answer, raw }: Cells): string | undefined =>
  [answer, raw].find(cell => cell && BARE_ERROR.test(cell.value))?.value
