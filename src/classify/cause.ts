import type { CaseReason } from '../model/reasons.js'
import { reasonOfStatus, type Sender, senderOf, statusIn } from './http.js'
import {
  EXPECTATION,
  isAssertion,
  isOwnFault,
  LATER_EXPECTATION,
  NO_EXPECTATION,
  RAISED_BY_A_MOCK,
} from './real-failure.js'
import { AUTH } from './signs/auth.js'
import { CREDIT } from './signs/credit.js'
import { MISSING_TOOL, NAMES_A_PROGRAM, NO_SUCH_FILE, STARTS_A_PROGRAM } from './signs/missing-tool.js'
import { NETWORK } from './signs/network.js'
import { NOT_BUILT } from './signs/not-built.js'
import { QUOTA_BY_THE_DAY, QUOTA_BY_THE_MINUTE, RATE_LIMIT } from './signs/rate-limit.js'
import { RESOURCES } from './signs/resources.js'
import type { Signs } from './signs/signs.js'
import { UNAVAILABLE } from './signs/unavailable.js'

export interface BlindCause {
  reason: CaseReason
  /** The line that shows it. */
  evidence: string
}

/** The first match wins: an empty account is also a 429, and a missing Docker daemon also a refused connection. */
export const SIGNS: [CaseReason, Signs][] = [
  ['credit', CREDIT],
  ['auth', AUTH],
  ['rate-limit', RATE_LIMIT],
  ['missing-tool', MISSING_TOOL],
  ['resources', RESOURCES],
  ['network', NETWORK],
  ['unavailable', UNAVAILABLE],
  ['not-built', NOT_BUILT],
]

const IN_ORDER = SIGNS.flatMap(([reason, signs]) =>
  (['exact', 'common', 'vague'] as const).flatMap(tier =>
    Object.values(signs[tier] ?? {}).map(pattern => ({ reason, tier, pattern })),
  ),
)

/** An error says what it is early. These bounds keep a megabyte of message as quick as a short one. */
const MOST_LINES = 100
export const headOf = (line: string): string => line.slice(0, 2000)

/**
 * A quotation in a sentence is a value, as in `unknown label "rate limited"`. It stays if it is an address or a variable's
 * name, if the sentence calls it an error, if it is the body after a status, or if it starts as a provider's error does.
 */
const QUOTATION =
  /(?<=\w |(?:directory|string): )(?<!(?:rror|xception|value|details|Parameter|raised|threw|(?:rror|with|and|returned) message|(?:failed|rejected|responded) with|resulted in a) )(["'`])(?!(?<=(?:^|Error: )[45]\d\d .).*\1$|http|[A-Z0-9]+_[A-Z0-9_]+\1|Error code: \d|[45]\d\d [A-Z][a-z]+ [a-z]).{0,300}?\1/g
/** A fixture or a test is often named after the error that it is about. */
const NAME = /(?<![\w-])(?:[\w-]+\.(?:json|ya?ml|txt)\b|test_\w+)/g
const ANSWER =
  /\b(?:answer(?:ed)?|said|replied|reply|prompt|model (?:output|response|returned))(?: was)?: (?<!(?:(?:failed to|unable to|could not) (?:get|generate|run)|error \w+ing|provider|server) (?:an? |the )?\w+: ).*|^The (?:answer|response|output|reply) (?:\w+ )?(?:says|tells|claims|states|mentions) .*/i

/** The cause that an error's statement shows, if it shows one beyond doubt. `frames` is the error's whole text. */
export function causeIn(statement: string[], frames = statement.join('\n')): BlindCause | undefined {
  const heads = statement.map(headOf)
  if (heads.some(isAssertion)) return undefined
  const lines = heads
    .slice(0, MOST_LINES)
    .map(line => line.replace(QUOTATION, '$1…$1').replace(NAME, '…').replace(ANSWER, '').replace(NO_EXPECTATION, ''))
  const found = findSign(lines, frames)
  if (!found || heads.some(isOwnFault) || RAISED_BY_A_MOCK.test(frames)) return undefined
  const line = lines[found.line] as string
  const before = [...lines.slice(0, found.line), line.slice(0, found.column)]
  if (before.some(text => EXPECTATION.test(text)) || LATER_EXPECTATION.test(line)) return undefined
  return { reason: found.reason, evidence: readable(statement[found.line] as string, found.reason, frames) }
}

/** What comes before a JSON body or Python's print of one, and that body's message. */
const BODY = /^([^{]*)\{.*?["']message["']: ?(["'])((?:\\.|[^\\])*?)\2/

/** A body's message reads better than the body, if it shows the reason by itself. */
function readable(line: string, reason: CaseReason, frames: string): string {
  const body = BODY.exec(headOf(line))
  const sentence = body && `${body[1] as string}${body[3] as string}`
  return sentence && findSign([sentence], frames)?.reason === reason ? sentence : line
}

interface Found {
  reason: CaseReason
  line: number
  column: number
}

/** Words come before the status: no credit is a 400 at Anthropic, a 429 at OpenAI and a 402 at DeepSeek. */
function findSign(lines: string[], frames: string): Found | undefined {
  const text = lines.join('\n')
  const sender = senderOf(text, frames)
  const statuses = lines.map(statusIn)
  const status = statuses.find(Boolean)
  const tiers = tiersFor(sender, status)
  for (const { reason, tier, pattern } of IN_ORDER) {
    const line = tiers.includes(tier) ? lines.findIndex(candidate => pattern.test(candidate)) : -1
    if (line < 0) continue
    const throttled = reason === 'credit' && QUOTA_BY_THE_MINUTE.test(frames) && !QUOTA_BY_THE_DAY.test(frames)
    return { reason: throttled ? 'rate-limit' : reason, line, column: (lines[line] as string).search(pattern) }
  }
  const absent = lines.findIndex(line => NO_SUCH_FILE.test(line))
  if (absent >= 0 && (STARTS_A_PROGRAM.test(frames) || NAMES_A_PROGRAM.test(frames)))
    return { reason: 'missing-tool', line: absent, column: 0 }
  const reason = status && reasonOfStatus(status, sender)
  if (!reason) return undefined
  const line = statuses.indexOf(status)
  return { reason, line, column: (lines[line] as string).indexOf(String(status)) }
}

function tiersFor(sender: Sender, status: number | undefined): (keyof Signs)[] {
  if (sender === 'own-server' || status === 422) return ['exact']
  return sender === 'provider' ? ['exact', 'common', 'vague'] : ['exact', 'common']
}
