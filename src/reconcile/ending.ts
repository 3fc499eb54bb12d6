import { constants } from 'node:os'
import type { Ending, Finding, Run } from '../model/observation.js'
import { isCaseReason } from '../model/reasons.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Reading } from '../read/reading.js'

const TIMEOUT_COMMAND_CODE = 124
const NOT_FOUND_CODE = 127
/** A shell reports a child's death by signal as 128 plus its number. */
const SHELL_SIGNALS = [
  'SIGHUP',
  'SIGINT',
  'SIGQUIT',
  'SIGILL',
  'SIGABRT',
  'SIGBUS',
  'SIGKILL',
  'SIGSEGV',
  'SIGTERM',
] as const

type Account = Pick<Run, 'explainedBy' | 'hadErrors' | 'otherCause'> & { stop?: Finding }

/** Says what accounts for the way that the command ended. `errors` counts the cases that ended in one. */
export function accountForEnding(
  ending: Ending,
  errors: number,
  readings: Reading[],
  runs: ConsoleRun[],
  findings: Finding[],
): Account {
  const hadErrors = errors > 0
  const otherCause = runs.find(run => run.otherCause)?.otherCause
  const code = ending.kind === 'exit' ? ending.code : undefined
  const gives = (kind: 'failure' | 'empty'): boolean =>
    [...readings, ...runs].some(({ exitCodes }) => exitCodes?.[kind]?.some(known => known === code))

  // Mocha and many scripts exit with the number of failures.
  const byCases = hadErrors && (code === 1 || (code === errors && code < TIMEOUT_COMMAND_CODE) || gives('failure'))
  const stop = byCases ? undefined : stopOf(ending)
  const explainedBy: Run['explainedBy'] = []
  if (byCases) explainedBy.push('cases')
  if (stop) explainedBy.push(stop.reason)
  if (gives('empty')) explainedBy.push('empty', 'all-skipped')
  for (const { reason } of findings) {
    const isItsCode = reason === 'missing-tool' ? code === NOT_FOUND_CODE || code === 1 : code === 1 || gives('failure')
    if (isCaseReason(reason) && isItsCode) explainedBy.push(reason)
  }
  return { explainedBy: code === 0 ? [] : explainedBy, hadErrors, otherCause, stop }
}

function stopOf(ending: Ending): Finding | undefined {
  if (ending.kind === 'timeout') return { reason: 'timeout', evidence: `Stopped after ${ending.seconds} s` }
  if (ending.kind === 'signal') return { reason: 'killed', evidence: `Stopped by ${ending.signal}` }
  if (ending.code === TIMEOUT_COMMAND_CODE)
    return { reason: 'timeout', evidence: `Exit code ${ending.code}, which the timeout command gives` }
  const signal = SHELL_SIGNALS.find(name => 128 + constants.signals[name] === ending.code)
  return signal && { reason: 'killed', evidence: `Exit code ${ending.code}, which a shell gives for ${signal}` }
}
