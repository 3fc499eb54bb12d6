import type { CaseReason } from '../model/reasons.js'
import type { Tool } from '../read/tool.js'
import type { BlindPattern } from '../settings/settings.js'
import { causeIn, headOf, type BlindCause } from './cause.js'
import { ADDRESS_NAME, SECRET_NAME, unset } from './signs/unset.js'
import { statementOf } from './statement.js'
import { userCause } from './user-patterns.js'

/** A note on why the author left the test out, which may well name an error. */
const ON_PURPOSE =
  /\b(?:todo|fixme|wip|flaky|sometimes|covered elsewhere|xfail|not (?:yet )?(?:implemented|supported|installed)|could not import|No module named|on (?:windows|win32|macos|darwin|linux|pypy))\b|\b(?:before|since|until|under|in|on) (?:python|node|java|ruby|go|version) ?\d|#\d|\/issues\//i

/** The test is about the variable's absence, and was skipped because it is set. */
const WANTS_IT_UNSET = /\bonly (?:runs )?(?:when|if) \w+ is (?:not |un)set\b/i
const NAMED_SECRET_IS_UNSET = [unset(SECRET_NAME), conditionOn(SECRET_NAME)]

const CREDENTIAL =
  '\\b(?:api[ _-]?keys?|(?:access|secret|license|live|openai|anthropic) keys?|credentials?|creds|secrets?|(?<!(?:pad|eos|bos|mask) )token(?! (?:type|id)))\\b'
const ADDRESS =
  '\\b(?:(?:database|db|server|service|staging|base|api|redis|postgres|endpoint)[ _](?:url|uri|address|host)|connection string|dsn)\\b'
const SERVICE =
  '\\b(?:server|service|database|db|backend|broker|cluster|endpoint|api|network|internet|postgres(?:ql)?|mysql|mariadb|redis|mongo(?:db)?|kafka|rabbitmq|elasticsearch|ollama|vllm|localstack|minio|llm|(?:llm|model|ai) provider|\\w+\\.(?:org|com|io))'
const DOWN = "(?: is| was| are)?(?: not|n't| un) ?(?:running|available|up|responding|started|accessible|ready)\\b"

const anyCase = (source: string): RegExp => new RegExp(source, 'i')

/** In a skip's few words, anything may stand between: `requires a valid OpenAI API key`. */
const lacking = (thing: string): RegExp => anyCase(unset(`(?:\\w+ ){0,2}${thing}`).source)

/** pytest prints a `skipif` condition where no reason was given. */
function conditionOn(name: string): RegExp {
  return new RegExp(`not (?:os\\.)?(?:getenv|environ)\\W.{0,8}${name}|${name}\\W+(?:not in|is None)`)
}

const WANTS: [CaseReason, RegExp[]][] = [
  ['credit', [/\bquota (?:is |was )?(?:exhausted|exceeded|reached)/i]],
  [
    'auth',
    [
      lacking(CREDENTIAL),
      anyCase(
        `${CREDENTIAL} unavailable|\\bnot (?<!\\bonly .{0,40})(?:logged in|authenticated)|\\bauthentication (?:failed|error)(?! (?!for|with|on|at)[a-z])`,
      ),
    ],
  ],
  [
    'unavailable',
    [
      unset(ADDRESS_NAME),
      conditionOn(ADDRESS_NAME),
      lacking(ADDRESS),
      anyCase(`${SERVICE}(?: is)? not configured|\\bno (?:test )?${SERVICE} configured`),
      anyCase(`(?:${SERVICE}|\\bmodel)(?: is| was)? overloaded`),
    ],
  ],
  [
    'missing-tool',
    [
      anyCase(`\\bdocker(?: daemon)?${DOWN}`),
      /\bno async plugin installed|(?:could not|failed to) start (?:\S+ ){0,2}container/i,
    ],
  ],
  [
    'network',
    [
      anyCase(`${SERVICE}(?: (?:at|on) \\S+)?(?:${DOWN}| is (?:down|offline))|\\bno ${SERVICE} (?:available|running)`),
      /unreachable(?! code)|not reachable|(?:cannot|can't|could not|couldn't|unable to|failed to) (?:connect|reach|download)|\bno (?:network|internet)|\b(?:network|connection) (?:error|failure|failed)\b(?! [a-z])/i,
      anyCase(`(?:${SERVICE}|\\brequest|\\bconnection|\\bprovider) timed out`),
    ],
  ],
]

/** A missing program or module is left out: like an optional import, it is the choice of the machine's owner. */
const OUTAGES: CaseReason[] = ['credit', 'auth', 'rate-limit', 'unavailable', 'network']

/** Many skips say no more than this, and a run that has only those is spared compiling every pattern. */
const PLAIN_WORDS = new Set(
  'windows macos linux unix posix platform only not on for in ci is a too slow test todo pending skip skipped disabled ignored unconditional'.split(
    ' ',
  ),
)
const isPlain = (message: string): boolean =>
  message
    .toLowerCase()
    .split(/\W+/)
    .every(word => !word || PLAIN_WORDS.has(word))

const lineWith = (shapes: RegExp[], lines: string[]): string | undefined =>
  lines.find(line => shapes.some(shape => shape.test(headOf(line))))

/** Why a skip is blind: a credential or a service's address was not set, or a service did not answer. */
export function skipCause(message: string, patterns: BlindPattern[], tools: Tool[] = []): BlindCause | undefined {
  if (!patterns.length && isPlain(message)) return undefined
  const statement = statementOf(message, tools)
  const users = userCause(statement, patterns)
  if (users || WANTS_IT_UNSET.test(message)) return users
  const secret = lineWith(NAMED_SECRET_IS_UNSET, statement.concat(message.split('\n')))
  if (secret !== undefined) return { reason: 'auth', evidence: secret.trim() }
  if (statement.some(line => ON_PURPOSE.test(line))) return undefined
  for (const [reason, shapes] of WANTS) {
    const evidence = lineWith(shapes, statement)
    if (evidence !== undefined) return { reason, evidence }
  }
  const cause = causeIn(statement)
  return cause && OUTAGES.includes(cause.reason) ? cause : undefined
}
