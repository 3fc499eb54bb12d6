import type { Ending, Finding, Run } from '../model/observation.js'
import { isCaseReason } from '../model/reasons.js'
import type { ConsoleRun } from '../read/console/reader.js'
import type { Reading } from '../read/reading.js'

const TIMEOUT_COMMAND_CODE = 124
/** A POSIX shell's, and that of cmd.exe. */
const NOT_FOUND_CODES: (number | undefined)[] = [127, 9009]
/** A shell reports a child's death by signal as 128 plus its number. Windows' own numbers differ, but not its bash's. */
const SHELL_SIGNALS: Partial<Record<number, string>> = {
  1: 'SIGHUP',
  2: 'SIGINT',
  3: 'SIGQUIT',
  4: 'SIGILL',
  6: 'SIGABRT',
  [process.platform === 'linux' ? 7 : 10]: 'SIGBUS',
  9: 'SIGKILL',
  11: 'SIGSEGV',
  15: 'SIGTERM',
}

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
  if (gives('empty')) explainedBy.push('empty', 'all-skipped', 'focused')
  for (const { reason } of findings) {
    const isItsCode =
      reason === 'missing-tool' ? NOT_FOUND_CODES.includes(code) || code === 1 : code === 1 || gives('failure')
    if (isCaseReason(reason) && isItsCode) explainedBy.push(reason)
  }
  return { explainedBy: code === 0 ? [] : explainedBy, hadErrors, otherCause, stop }
}

function stopOf(ending: Ending): Finding | undefined {
  if (ending.kind === 'timeout') return { reason: 'timeout', evidence: `Stopped after ${ending.seconds} s` }
  if (ending.kind === 'signal')
    return { reason: 'killed', evidence: `Stopped by ${ending.signal}`, alwaysBlocks: ending.cancelled }
  if (ending.code === TIMEOUT_COMMAND_CODE)
    return { reason: 'timeout', evidence: `Exit code ${ending.code}, which the timeout command gives` }
  const signal = SHELL_SIGNALS[ending.code - 128]
  if (!signal) return undefined
  return { reason: 'killed', evidence: `Exit code ${ending.code}, which a shell gives for ${signal}` }
}
