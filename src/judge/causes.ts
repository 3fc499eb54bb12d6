import type { BlindCase } from '../model/case.js'
import { groupBy } from '../model/group-by.js'
import { isUnread, type Finding, type Observation } from '../model/observation.js'
import { isAllowable, isFailing, REASON_IDS, type Reason } from '../model/reasons.js'
import type { Cause } from '../model/result.js'
import { exitedBadly } from './exits.js'

/** The narrowest `allow-blind` line. A line break would end it early. */
function allowLine(reason: Reason, glob: string | undefined, allowed: boolean): string | undefined {
  if (allowed || !isAllowable(reason)) return undefined
  return glob && !glob.includes('\n') ? `${reason}: ${glob}` : reason
}

export const findingCause = (finding: Finding, allowed: boolean): Cause =>
  finding.alwaysBlocks
    ? { ...finding, allowed: false, allowLine: undefined }
    : { ...finding, allowed, allowLine: allowLine(finding.reason, finding.subject, allowed) }

/** One cause for each reason among the cases. */
export const caseCauses = (cases: BlindCase[], allowed: boolean): Cause[] =>
  [...groupBy(cases, ({ reason }) => reason)].map(([reason, own]) => {
    const shared = (['name', 'suite', 'file'] as const)
      .map(key => onlyValue(own.map(found => found[key])))
      .find(Boolean)
    const evidence = own.map(({ message }) => message).find(Boolean) ?? ''
    return { reason, evidence, cases: own.length, allowed, allowLine: allowLine(reason, shared, allowed) }
  })

/** An unknown number of tests did not run, or were not read. Accepting that would turn any part of a suite into a pass. */
const HIDES_TESTS = new Set<Reason>([
  'not-built',
  'resources',
  'incomplete',
  'timeout',
  'killed',
  'no-report',
  'stale-report',
  'unreadable-report',
  'focused',
])
/** What a setting asks for is changed in that setting. */
const HAS_SETTING = new Set<Reason>(['under-measured', 'too-few', 'unproven', 'cannot-fail'])

const gaveNoAccount = (observation: Observation): boolean =>
  isUnread(observation) || (exitedBadly(observation.run) && !observation.run.explainedBy.includes('empty'))

/** Keeps an `allow-blind` line only where accepting is a sane choice: never beside a failure, or a run with holes. */
export function withSaneOffers(causes: Cause[], fails: boolean, observations: Observation[]): Cause[] {
  const hidesTests = ({ reason, cases, allowed }: Cause): boolean =>
    !allowed &&
    (HIDES_TESTS.has(reason) ||
      (reason === 'missing-tool' && !cases) ||
      (reason === 'empty' && observations.some(each => !each.cases.length && gaveNoAccount(each))))
  const offersNone = fails || causes.some(hidesTests)
  return causes.map(cause => (offersNone || HAS_SETTING.has(cause.reason) ? { ...cause, allowLine: undefined } : cause))
}

const onlyValue = (values: (string | undefined)[]): string | undefined =>
  new Set(values).size === 1 ? values[0] : undefined

const rank = ({ reason, allowed }: Cause): number => (isFailing(reason) ? 0 : allowed ? 2 : 1)

/** Then in the order of the table, so that the order of the reports does not show. */
export const ranked = (causes: Cause[]): Cause[] =>
  causes.toSorted((a, b) => rank(a) - rank(b) || REASON_IDS.indexOf(a.reason) - REASON_IDS.indexOf(b.reason))
