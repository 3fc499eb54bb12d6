import type { BlindCase } from '../model/case.js'
import type { Observation } from '../model/observation.js'
import type { Reason } from '../model/reasons.js'
import { isAbove } from '../model/share.js'
import type { Allowance } from '../settings/settings.js'
import type { Rules } from './rules.js'

/** `names` are what a glob may match: the test, suite, file or `reports` line. A glob with a slash names no job. */
export const isAllowed = (
  allowances: Allowance[],
  reason: Reason,
  names: (string | undefined)[],
  job?: string,
): boolean =>
  allowances.some(({ reason: allowed, glob }) => {
    if (allowed !== reason) return false
    return !glob || [...names, glob.source.includes('/') ? undefined : job].some(name => name && glob.matches(name))
  })

/** Only a merged result is known by its job. In the step's own job, a glob such as `test*` would allow everything. */
export const jobOf = ({ job }: Observation, index: number): string | undefined => (index > 0 ? job : undefined)

/** Splits the blind cases into those that are left out of the verdict and those that are not. */
export function splitBlind(
  observations: Observation[],
  total: number,
  { allowBlind, maxAllowedBlind = Infinity }: Rules,
): Record<'allowed' | 'blocking', BlindCase[]> {
  const allowed: BlindCase[] = []
  const blocking: BlindCase[] = []
  for (const [index, observation] of observations.entries()) {
    for (const found of observation.cases) {
      if (found.outcome !== 'blind') continue
      const { reason, name, suite, file } = found
      const side = isAllowed(allowBlind, reason, [name, suite, file, `${suite} › ${name}`], jobOf(observation, index))
        ? allowed
        : blocking
      side.push(found)
    }
  }
  const pastCap =
    typeof maxAllowedBlind === 'number'
      ? allowed.length > maxAllowedBlind
      : isAbove(allowed.length, total, maxAllowedBlind)
  return pastCap ? { allowed: [], blocking: blocking.concat(allowed) } : { allowed, blocking }
}
