import { constants } from 'node:os'
import type { Ending, Observation } from '../model/observation.js'
import { exitCodeOf, type Result } from '../model/result.js'
import type { Settings } from '../settings/settings.js'

/** As a shell, and the `timeout` command, would report it. */
function codeOf(ending: Ending): number {
  if (ending.kind === 'exit') return ending.code
  if (ending.kind === 'timeout') return 124
  return 128 + ((constants.signals as Partial<Record<string, number>>)[ending.signal] ?? 0)
}

/** With `enforce: false`, the result with the exit code that the job would have had without the gate. */
export function withEnforcement(result: Result, { enforce, run }: Pick<Settings, 'enforce' | 'run'>): Result {
  if (enforce) return result
  const { judgement, observations } = result
  const [own] = observations
  // Nothing is known of how the command ended, so nothing may turn the step green.
  if (judgement.reasons.includes('gate-error') || (run !== undefined && !own.run))
    return { ...result, unenforcedExit: exitCodeOf(judgement) }

  const ownCode = own.run ? codeOf(own.run.ending) : 0
  const wentRed = ({ run: ran, cases, needs = {} }: Observation): boolean =>
    Object.values(needs).some(job => job === 'failure' || job === 'cancelled') ||
    // A report has no exit code, so its failures stand for one.
    (ran ? codeOf(ran.ending) !== 0 : judgement.verdict === 'fail' && cases.some(({ outcome }) => outcome === 'failed'))
  return { ...result, unenforcedExit: ownCode || Number(observations.some(wentRed)) }
}
