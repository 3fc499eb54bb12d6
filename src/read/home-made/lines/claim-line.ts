import { numberIn } from '../spelling.js'
import { COUNT, GOOD, NOUN, ORNAMENT } from './counts.js'
import { admitsDefault } from '../rows/flawed-answer.js'
import type { ClaimLine, PlanLine, RanLine, StopLine, UngradedLine } from './result-line.js'

const SUBJECT = `(?:(?:the )?${NOUN}|test suite|suite|eval|evaluation)`
const GOOD_CLAIM = new RegExp(
  `^(?:(?:all|everything)(?: is)?(?: ${SUBJECT})? (?:${GOOD}|clean|good|green|clear)|${SUBJECT} passed|no failures|clean|success|${GOOD})$`,
  'i',
)
const BAD_CLAIM = new RegExp(
  `^(?:(?:(?:some|one or more) )?${SUBJECT} failed|there were failures|FAIL(?:ED|URE)?)$`,
  'i',
)

export function claimLine(line: string): ClaimLine | undefined {
  if (line.length > 100) return undefined
  const text = line
    .replace(ORNAMENT, ' ')
    .replace(/(?: :[()])?(?: \([\d.]+ ?[a-z]+\))?[.!\s]*$/, '')
    .replace(
      /^\s*(?:(?:overall|final|test) )?(?:results?|overall|verdict|summary|pass|fail(?:ed)?|ok)(?::| -| {2}) */i,
      '',
    )
    .trim()
  if (GOOD_CLAIM.test(text)) return { kind: 'claim', passed: true }
  return BAD_CLAIM.test(text) ? { kind: 'claim', passed: false } : undefined
}

const MISSED_THRESHOLD =
  /^\W*(?:(?:FAIL(?:ED)?|ERROR|REGRESSION): +)?(?:(?:mean|average|overall) )?(?:(?:pass|success) rate|accuracy|score)\b[^:=]{0,30}[:=]?[^:]{0,20} below\b.{0,30}\b(?:threshold|bar|baseline|minimum|floor|target)\b/i

/** `Pass rate 83% is below the 90% threshold.` */
export const missedThreshold = (text: string): ClaimLine | undefined =>
  MISSED_THRESHOLD.test(text) ? { kind: 'claim', passed: false } : undefined

const PLAN = new RegExp(
  `^(?:\\[[=-]+\\] )?(?:Running|Evaluating) (${COUNT}) (?:[a-z]+ )??(?:test|case|check|scenario|question|example|spec)(?:s|\\(s\\))(?! ?(?:suite|file))(.*)$`,
)

const RAN = new RegExp(`^Ran (${COUNT}) tests?(?: containing \\d+ assertions)?\\.$`)

export const saysStopped = (text: string): boolean =>
  /^\W*(?:(?:test )?(?:run|suite|eval|evaluation|testing) (?:was )?(?:incomplete|aborted|interrupted|cancell?ed)|aborting(?=[:.!]|$| (?:the )?(?:run|eval|remaining))|stopp(?:ed|ing) early|bailing out)\b/i.test(
    text,
  )

const CUT_SHORT =
  /\b(?:budget|limit|deadline|cap)\b.{0,20} (?:reached|exceeded|exhausted|hit)\b.{0,5} (?:(?:stopping|aborting)(?! (?!after|early|at |now|here|with|(?:the )?(?:run|eval|remaining))[a-z])|skipping (?:the )?remaining|\d+ \w+ not run)|^\W*(?:interrupted|cancell?ed|stopped)\b.{0,30} partial results|^\W*dry.run\b.{0,15} no (?:API|LLM|model) calls/i
const UNGRADED = new RegExp(
  `^\\W*(?:judge|grader|scorer|grading|parse|api|llm) (?:errors|failures)[:=] *[1-9](?!.*(?:expected|retr[iy]|recovered))|^Assertion failed(?:: |$)|^\\W*[1-9]\\d* ${NOUN} errored`,
  'i',
)

/** A script that catches a case's error often leaves that case out of its total. An application has items and servers' threads too. */
const LOST_CASE =
  /^(?:Error (?:(?:on|in|for|processing|running) (?:case|question|sample|example|scenario|item(?=.*(?:error|\bAPI\b|model|judge|timed? ?out|\b[45]\d\d\b|NoneType|Expecting value)))|evaluating(?! (?:expression|condition|template|rule|policy|formula))|grading|scoring|judging)\b|Exception in thread (?!.*(?:serve|listen|watch|poll|heartbeat|monitor))|Task exception was never retrieved)(?!.*(?:retry|attempt|again))/i

/** A check of a shell script that broke is false, so a script that looks for a fault finds none. */
const BROKEN_CHECK = /^\S+: line \d+: \[: .*(?:integer expression|(?:un|bin)ary operator) expected$/
const NO_VERDICT =
  /^\[(?:UNKNOWN|INCONCLUSIVE|(?!EXPECTED|KNOWN)[A-Z]+[-_]FAIL(?:ED)?)\] \S|\bN\/A \((?:judge|grader)\b/

/** A count that is no number, or skips that the script puts down to errors. */
export const isDoubtfulTotal = (text: string): boolean =>
  /\b(?:NaN|undefined) (?:passed|failed|total)\b|^[^:]*: 0\/0 \(NaN%\)|[1-9]\d* skipped \(?(?:due to )?(?:\w+ )?errors?\)?$/.test(
    text,
  )

/** A script's remark that its passes are not the whole truth. */
export function caveatLine(text: string): StopLine | UngradedLine | undefined {
  if (text.length > 300) return undefined
  if (CUT_SHORT.test(text)) return { kind: 'stop' }
  const isUngraded = [UNGRADED, LOST_CASE, BROKEN_CHECK, NO_VERDICT].some(form => form.test(text))
  return isUngraded || admitsDefault(text) || isDoubtfulTotal(text) ? { kind: 'ungraded' } : undefined
}

export function planLine(text: string): PlanLine | RanLine | undefined {
  const ran = numberIn(RAN.exec(text)?.[1])
  if (ran !== undefined) return { kind: 'ran', total: ran }
  const [, digits, rest = ''] = PLAN.exec(text) ?? []
  const total = numberIn(digits)
  return total === undefined ? undefined : { kind: 'plan', total, isSure: /^[.…:]*$/.test(rest) }
}

export const isRecapHeading = (text: string): boolean =>
  /^\W*(?:summary of )?(?:failures|misses|(?:failed|failing)(?: [a-z]+){0,2}(?=:| \(\d)|fail(?:ed|ing) (?:tests|cases|checks))(?: \(\d+\))?\W*$/i.test(
    text,
  )
