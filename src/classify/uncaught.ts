import type { Case } from '../model/case.js'
import { BOTH_PIPES, type Output, type Pipe } from '../text/output.js'
import type { ClassifySettings } from './case-outcome.js'
import { errorCause } from './error-cause.js'
import { isOwnFault } from './real-failure.js'

const LAST_LINES = 200

/** How Node, Python and the JVM name an error, and how Ruby does. */
const ERROR = /^(?:Uncaught |error: Uncaught |Exception in thread "[^"]*" )?[\w.$]*(?:Error|Exception)\b|\(\w+Error\)$/
const FRAME = /^\s+(?:at |from |File ")/
/** Node prints its version only after an uncaught error. */
const NODE_DIED = /^Node\.js v\d/
/** The rest of a trace, and a package manager's or make's note that the script failed. */
const AFTER_A_TRACE =
  /^(?:\s|\}|$|Caused by|Node\.js v\d|npm (?:ERR!|error)|error Command failed|info Visit|make\S*: \*\*\*)/

/** The bug on which the command died, if no case holds it. An outage earlier in the run does not account for that exit. */
export function uncaughtBug(
  output: Output,
  cases: Case[],
  { blindPatterns, tools }: ClassifySettings,
): string | undefined {
  for (const pipe of BOTH_PIPES) {
    const lines = lastLines(output[pipe])
    const at = lines.findLastIndex(line => !AFTER_A_TRACE.test(line))
    const error = lines[at] ?? ''
    const isBug = ERROR.test(error) && (isOwnFault(error) || /\b(?:Type|Value)Error\b/.test(error))
    const hasTrace = lines.slice(Math.max(0, at - 4), at + 2).some(line => FRAME.test(line))
    if (!isBug || !hasTrace || errorCause(lines.slice(at).join('\n'), blindPatterns, tools)) continue
    // Elsewhere, the last trace may be one that a harness printed for a failed case.
    const hasDied = lines.slice(at).some(line => NODE_DIED.test(line))
    const mayOwnIt = (found: Case): boolean =>
      (found.outcome === 'failed' && !hasDied) ||
      ((found.outcome === 'failed' || found.outcome === 'blind') &&
        `${found.message}${found.trace ?? ''}`.includes(error))
    if (!cases.some(mayOwnIt)) return error
  }
  return undefined
}

export function lastLines(pipe: Pipe): string[] {
  let [before, last] = ['', '']
  for (const block of pipe.blocks(() => true)) [before, last] = [last, block]
  return (before + last).split('\n').slice(-LAST_LINES)
}
