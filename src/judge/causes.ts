import type { BlindCase } from '../model/case.js'
import { groupBy } from '../model/group-by.js'
import type { Finding } from '../model/observation.js'
import { isAllowable, isFailing } from '../model/reasons.js'
import type { Cause } from '../model/result.js'

export function findingCause({ reason, evidence, subject }: Finding, allowed: boolean): Cause {
  const allowLine = allowed || !isAllowable(reason) ? undefined : subject ? `${reason}: ${subject}` : reason
  return { reason, evidence, subject, allowed, allowLine }
}

/** One cause for each reason among the cases. */
export const caseCauses = (cases: BlindCase[], allowed: boolean): Cause[] =>
  [...groupBy(cases, ({ reason }) => reason)].map(([reason, own]) => {
    const shared = (['name', 'suite', 'file'] as const)
      .map(key => sharedValue(own.map(found => found[key])))
      .find(Boolean)
    return {
      ...findingCause(
        { reason, evidence: own.map(({ message }) => message).find(Boolean) ?? '', subject: shared },
        allowed,
      ),
      subject: undefined,
      cases: own.length,
    }
  })

const sharedValue = (values: (string | undefined)[]): string | undefined =>
  new Set(values).size === 1 ? values[0] : undefined

const rank = ({ reason, allowed }: Cause): number => (isFailing(reason) ? 0 : allowed ? 2 : 1)

export const ranked = (causes: Cause[]): Cause[] => causes.toSorted((a, b) => rank(a) - rank(b))
