import { count } from '../model/counts.js'
import type { Finding, Observation, Observations, Run } from '../model/observation.js'
import { isCaseReason, type Reason } from '../model/reasons.js'
import type { Cause } from '../model/result.js'

/** Reasons that may well be why a command exited non-zero, whatever the code. */
const MAY_EXIT = new Set<Reason>([
  'incomplete',
  'unreadable-report',
  'no-report',
  'stale-report',
  'dependency-down',
  'contradiction',
])

/** A signal or a timeout has no code. */
const codeOf = ({ ending }: Run): number | undefined => ('code' in ending ? ending.code : undefined)

export const exitedBadly = (run: Run | undefined): run is Run => !!run && codeOf(run) !== 0

/** The non-zero exits that nothing accounts for. No allowance covers them. */
export function exitCauses(observations: Observations, blocksAnyway: boolean): Cause[] {
  return observations.flatMap(({ run, findings, cases, job }): Cause[] => {
    if (!exitedBadly(run) || isExplained(run, findings, blocksAnyway)) return []
    const evidence = `Exit code ${codeOf(run) ?? 'unknown'}: ${run.otherCause ?? 'no case or allowed reason accounts for it'}`
    if (count(cases).measured) return [{ reason: 'unexplained-exit', evidence, subject: job, allowed: false }]
    return blocksAnyway ? [] : [{ reason: 'incomplete', evidence, subject: job, allowed: false }]
  })
}

/** A run that blocks anyway needs only a likely cause. To be let through, it needs one that gives exactly that code. */
function isExplained(
  { explainedBy, hadErrors, otherCause }: Run,
  findings: readonly Finding[],
  blocksAnyway: boolean,
): boolean {
  const isExact = explainedBy.some(cause => cause === 'cases' || findings.some(({ reason }) => reason === cause))
  if (!blocksAnyway) return isExact && !otherCause
  return isExact || hadErrors || findings.some(({ reason }) => isCaseReason(reason) || MAY_EXIT.has(reason))
}

/** A failed job is accounted for only by a merged result that blocks: its own, where results name their jobs. */
export function failedJobs([own, ...joined]: Observations, blocks: boolean): Cause[] {
  const { needs = {} } = own
  const namesJobs = joined.some(({ job }) => job in needs)
  // Reports that the roll-up read itself name no job. Where the jobs are the cases, it read none.
  const ownReportsShowTrouble = own.sources.length > 0 && holdsTrouble(own)
  const troubled = joined.filter(
    result => holdsTrouble(result) || result.findings.length > 0 || exitedBadly(result.run),
  )
  const isAccountedFor = (name: string): boolean =>
    namesJobs ? troubled.some(({ job }) => job === name) : ownReportsShowTrouble || troubled.length > 0
  return Object.keys(needs)
    .filter(name => needs[name] === 'failure' && !(blocks && isAccountedFor(name)))
    .map(name => ({ reason: 'job-failed', evidence: `The job ${name} failed`, subject: name, allowed: false }))
}

const holdsTrouble = ({ cases }: Observation): boolean =>
  cases.some(({ outcome }) => outcome === 'failed' || outcome === 'blind')
