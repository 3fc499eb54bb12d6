import type { Tool } from '../read/tool.js'
import type { BlindPattern } from '../settings/settings.js'
import { causeIn, type BlindCause } from './cause.js'
import { isAssertion } from './real-failure.js'
import { BAD_SOURCE, DID_NOT_LOAD } from './signs/not-built.js'
import { statementOf } from './statement.js'
import { userCause } from './user-patterns.js'

export interface ErrorCause extends BlindCause {
  /** The runner says that a whole file did not load. */
  wholeFile?: boolean
  /** It is a cause only if the case is known to stand for a whole file. */
  wholeOnly?: boolean
}

/** Most failures open like this, which spares reading the rest. */
const PLAIN_ASSERTION =
  /^\s*(?:[\w.]*Assertion\w*(?: \[ERR_ASSERTION\])?: (?!promise rejected|ifError)|(?:Error: )?expect\(\w+\)\.(?!resolves))/

/** Why the error that ended a case leaves it blind, if it does. */
export function errorCause(error: string, patterns: BlindPattern[], tools: Tool[]): ErrorCause | undefined {
  const text = error.replace(/[\u00a0\u202f]/g, ' ')
  const hidden = tools.find(({ hiddenCause }) => hiddenCause && text.includes(hiddenCause.sign))?.hiddenCause
  if (patterns.length === 0 && !hidden && PLAIN_ASSERTION.test(text)) return undefined
  const statement = statementOf(text, tools)
  const cause = userCause(statement, patterns) ?? (hidden ? hidden.causeIn(statement) : causeIn(statement, text))
  const notice = DID_NOT_LOAD.exec(text)?.[0]
  if (cause) return { ...cause, wholeFile: notice !== undefined }
  return statement.some(isAssertion) ? undefined : loadFailure(statement, notice)
}

function loadFailure(statement: string[], notice: string | undefined): ErrorCause | undefined {
  const error = statement.findLast(line => BAD_SOURCE.test(line))
  if (notice) return { reason: 'not-built', evidence: error ?? statement.at(-1) ?? notice, wholeFile: true }
  return error === undefined ? undefined : { reason: 'not-built', evidence: error, wholeOnly: true }
}
