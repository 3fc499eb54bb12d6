import type { CaseReason } from '../model/reasons.js'
import type { BlindPattern } from '../settings/settings.js'
import { type Cause, causeIn } from './cause.js'
import { ADDRESS_NAME, SECRET_NAME, unset } from './signs/unset.js'
import { statementOf } from './statement/statement.js'
import { userCause } from './user-patterns.js'

/** A note on why the author left the test out, which may well name an error. */
const ON_PURPOSE =
  /\b(?:todo|fixme|wip|flaky|xfail|not (?:yet )?(?:implemented|supported|installed)|could not import|No module named|(?:on|for|under) (?:windows|win32|macos|darwin|linux))\b|#\d|\/issues\//i

const CREDENTIAL =
  '(?:api[ _-]?keys?|(?:access|secret|license|live|openai|anthropic) keys?|credentials?|creds|secrets?|(?:api|auth|access|github|hf) token)\\b'
const ADDRESS =
  '(?:(?:database|db|server|service|base|api|redis|postgres) (?:url|uri|address|host)|endpoint url|connection string|dsn)\\b'
const SERVICE =
  '\\b(?:server|service|database|db|backend|broker|cluster|endpoint|api|network|internet|postgres(?:ql)?|mysql|mariadb|redis|mongo(?:db)?|kafka|rabbitmq|elasticsearch|ollama|vllm|localstack|minio)\\b'
const DOWN = "(?: is| was| are)?(?: not|n't| un) ?(?:running|available|up|responding|started|accessible|ready)\\b"

const loosely = (name: string): RegExp => new RegExp(unset(name).source.replace('){0,4}', '|\\w+){0,2}'), 'i')
/** A `skipif` condition, which pytest prints where no reason was given. */
const readOf = (name: string): RegExp => new RegExp(`(?:getenv|environ|env)\\W.{0,8}${name}|${name}\\W+not in `)

const WANTS: [CaseReason, RegExp][] = [
  ['auth', unset(SECRET_NAME)],
  ['auth', readOf(SECRET_NAME)],
  ['auth', loosely(CREDENTIAL)],
  ['unavailable', unset(ADDRESS_NAME)],
  ['unavailable', readOf(ADDRESS_NAME)],
  ['unavailable', loosely(ADDRESS)],
  ['unavailable', new RegExp(`${SERVICE}(?: is)? not configured|\\bno ${SERVICE} configured`, 'i')],
  ['missing-tool', new RegExp(`\\bdocker(?: daemon)?${DOWN}`, 'i')],
  ['network', new RegExp(`${SERVICE}(?: (?:at|on) \\S+)?(?:${DOWN}| is (?:down|offline))`, 'i')],
  [
    'network',
    /unreachable|not reachable|(?:cannot|can't|could not|couldn't|unable to|failed to) (?:connect|reach)|\bno (?:network|internet)/i,
  ],
]

/** A missing program or module is a choice of the machine's owner, like an optional import. */
const OUTAGES: CaseReason[] = ['credit', 'auth', 'rate-limit', 'unavailable', 'network']

/** Why a skip is blind: a credential or a service's address was not set, or a service did not answer. */
export function skipCause(message: string, patterns: BlindPattern[]): Cause | undefined {
  const statement = statementOf(message)
  const users = userCause(statement, patterns)
  if (users || ON_PURPOSE.test(message)) return users
  for (const [reason, shape] of WANTS) {
    const evidence = statement.find(line => shape.test(line.slice(0, 2000)))
    if (evidence !== undefined) return { reason, evidence }
  }
  const cause = causeIn(statement)
  return cause && OUTAGES.includes(cause.reason) ? cause : undefined
}
