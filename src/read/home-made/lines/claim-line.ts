import { numberIn } from '../spelling.js'
import { COUNT, GOOD, NOUN, ORNAMENT } from './counts.js'
import type { ClaimLine, PlanLine } from './result-line.js'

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
    .replace(/[.!\s]+$/, '')
    .replace(
      /^\s*(?:(?:overall|final|test) )?(?:results?|overall|verdict|summary|pass|fail(?:ed)?|ok)(?::| -| {2}) */i,
      '',
    )
    .trim()
  if (GOOD_CLAIM.test(text)) return { kind: 'claim', passed: true }
  return BAD_CLAIM.test(text) ? { kind: 'claim', passed: false } : undefined
}

const PLAN = new RegExp(
  `^(?:\\[[=-]+\\] )?(?:Running|Evaluating) (${COUNT}) (?:[a-z]+ )??(?:test|case|check|scenario|question|example|spec)(?:s|\\(s\\))(?! ?(?:suite|file))(.*)$`,
)

export function planLine(text: string): PlanLine | undefined {
  const [, digits, rest = ''] = PLAN.exec(text) ?? []
  const total = numberIn(digits)
  return total === undefined ? undefined : { kind: 'plan', total, isSure: /^[.…:]*$/.test(rest) }
}

export const isRecapHeading = (text: string): boolean =>
  /^\W*(?:summary of )?(?:failures|misses|(?:failed|failing)(?: [a-z]+){0,2}(?=:| \(\d)|fail(?:ed|ing) (?:tests|cases|checks))(?: \(\d+\))?\W*$/i.test(
    text,
  )
