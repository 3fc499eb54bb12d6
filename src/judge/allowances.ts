import type { BlindCase } from '../model/case.js'
import type { Observation } from '../model/observation.js'
import type { Reason } from '../model/reasons.js'
import { isAbove } from '../model/share.js'
import type { Allowance } from '../settings/settings.js'
import type { Rules } from './rules.js'

/** `names` are what a glob may match: the test, suite, file, `reports` line or job. */
export const isAllowed = (allowances: Allowance[], reason: Reason, names: (string | undefined)[]): boolean =>
  allowances.some(
    ({ reason: allowed, glob }) => allowed === reason && (!glob || names.some(name => name && glob.matches(name))),
  )

/** Splits the blind cases into those that are left out of the verdict and those that are not. */
export function splitBlind(
  observations: Observation[],
  total: number,
  { allowBlind, maxAllowedBlind = Infinity }: Rules,
): Record<'allowed' | 'blocking', BlindCase[]> {
  const allowed: BlindCase[] = []
  const blocking: BlindCase[] = []
  for (const { cases, job } of observations) {
    for (const found of cases) {
      if (found.outcome !== 'blind') continue
      const side = isAllowed(allowBlind, found.reason, [found.name, found.suite, found.file, job]) ? allowed : blocking
      side.push(found)
    }
  }
  const pastCap =
    typeof maxAllowedBlind === 'number'
      ? allowed.length > maxAllowedBlind
      : isAbove(allowed.length, total, maxAllowedBlind)
  return pastCap ? { allowed: [], blocking: blocking.concat(allowed) } : { allowed, blocking }
}
